import { Crosshair, Eraser, Hand, KeyRound, Redo2, SquareDashedBottom, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { spanInWords } from "../board/knight-surface";
import { costColour, EXPANDED_COVER, mix, palette } from "../board/palette";
import { whyNotSign } from "../state/conflicts";
import { signsOnMap, terrain } from "../state/maze";
import { adjust, historyInView, maze, paintedCost, tab } from "../state/scene";
import { MAX_PAINTED_COST } from "../state/schema";
import { searches } from "../state/searches";
import { nameOfSign, signOf, USUAL_SIGNS } from "../state/signs";
import { knightTool, mazeTool, mazeToolInUse, paintedSign } from "../state/tools";
import { redoInView, undoInView } from "../state/views";
import { Choice, IconButton, Select } from "./controls";
import { NumberField } from "./fields";
import { Key, Swatch } from "./Key";

const tool = (picture: JSX.Element, name: string) => (
  <>
    {picture}
    <span class="tool-name">{name}</span>
  </>
);
const PAN = ["pan", tool(<Hand size={15} aria-hidden />, "Pan")] as const;
const WALL = ["wall", tool(<SquareDashedBottom size={15} aria-hidden />, "Wall")] as const;

function MazeTools(): JSX.Element {
  const colours = palette.value;
  return (
    <Choice
      label="Tool"
      value={mazeToolInUse.value}
      options={[
        ...(terrain.value.walls ? [WALL] : []),
        ["rock", tool(<Swatch colours={[colours.rock]} />, "Rock")],
        ["magma", tool(<Swatch colours={[colours.magma]} />, "Magma")],
        ["costly", tool(<Swatch colours={[costColour(colours, paintedCost.value)]} />, "Costly")],
        ["sign", tool(<KeyRound size={15} aria-hidden />, "Sign")],
        ["erase", tool(<Eraser size={15} aria-hidden />, "Erase")],
        PAN,
      ]}
      onChange={(next) => (mazeTool.value = next)}
    />
  );
}

function SignField(): JSX.Element {
  const cells = new Set([...USUAL_SIGNS, ...signsOnMap.value, paintedSign.value]);
  const sign = (cell: number) => signOf(cell, maze.value.rules);
  return (
    <Select
      label="Which sign"
      value={String(paintedSign.value)}
      options={[...cells].map((cell) => [String(cell), nameOfSign(sign(cell))] as const)}
      whyNot={(cell) => whyNotSign(sign(Number(cell)).kinds[0])}
      onChange={(next) => (paintedSign.value = Number(next))}
    />
  );
}

function CostField(): JSX.Element {
  return (
    <NumberField
      fractions
      label="Cost"
      value={paintedCost.value}
      min={0}
      max={MAX_PAINTED_COST}
      onChange={(next) => adjust({ paintedCost: next })}
    />
  );
}

function KnightTools(): JSX.Element {
  return (
    <Choice
      label="Tool"
      value={knightTool.value}
      options={[
        ["target", tool(<Crosshair size={15} aria-hidden />, "Aim")],
        ["block", tool(<Swatch colours={[palette.value.rock]} />, "Block")],
        PAN,
      ]}
      onChange={(next) => (knightTool.value = next)}
    />
  );
}

function BoardKey(): JSX.Element | null {
  const { frontier, road, expanded, distances } = palette.value;
  if (searches.value.some((search) => search.algorithm !== "auto")) {
    return (
      <Key
        entries={[
          ["frontier", frontier],
          ["expanded", mix(road, expanded, EXPANDED_COVER)],
        ]}
      />
    );
  }
  if (tab.value === "maze") return null;
  return <Key entries={[[`distance ${spanInWords.value}`, ...distances]]} />;
}

export function Toolbar(): JSX.Element {
  const { past, future } = historyInView.value;
  return (
    <div class="toolbar">
      {tab.value === "maze" ? <MazeTools /> : <KnightTools />}
      <div class="history">
        <IconButton icon={Undo2} label="Undo" idle={past.value.length === 0} onClick={undoInView} />
        <IconButton
          icon={Redo2}
          label="Redo"
          idle={future.value.length === 0}
          onClick={redoInView}
        />
      </div>
      <div class="beside-tools">
        {tab.value === "maze" && mazeTool.value === "sign" && <SignField />}
        {tab.value === "maze" && mazeTool.value === "costly" && <CostField />}
        <BoardKey />
      </div>
    </div>
  );
}
