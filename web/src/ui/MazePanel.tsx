import { Download, Eraser, FolderOpen, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { type Corners, ROAD } from "../engine/api";
import { parse } from "../engine/library";
import { hasCornerRule } from "../state/conflicts";
import { generateMaze, opening, saveMap } from "../state/files";
import { isAnyAngle } from "../state/maze";
import { complain } from "../state/notice";
import { adjust, edit, maze, recipe } from "../state/scene";
import { MAX_SEED, MAX_SIDE, MAZE_KINDS, type Scene } from "../state/schema";
import { pieceChange } from "../state/searches";
import { withFields } from "../state/typing";
import { AnyAngleSwitch } from "./AnyAngle";
import { Button, Section, Select } from "./controls";
import { EveryRoute } from "./EveryRoute";
import { MovesField, NumberField } from "./fields";
import { RuleSettings } from "./RuleSettings";
import { SearchSettings } from "./SearchSettings";

let lastUsed: Scene["recipe"] | undefined;

function revise(change: Partial<Scene["recipe"]>): void {
  adjust({ recipe: { ...recipe.value, ...change } });
}

/** Pressing again without a change takes the next seed. */
function generate(): void {
  if (recipe.value === lastUsed) revise({ seed: (lastUsed.seed + 1) % (MAX_SEED + 1) });
  lastUsed = recipe.value;
  generateMaze(recipe.value).catch(complain);
}

function clear(): void {
  const { map } = maze.value;
  const cells = new Float64Array(map.cells.length).fill(ROAD);
  edit("maze", { map: { ...map, cells, walls: map.walls?.map(() => 0) } });
}

const usualCorners = (moves: string) => parse("usualCorners", moves) as Corners;

/** As in the program, the new piece brings its own corner rule unless another was chosen. */
function changePiece(next: string): void {
  const { moves, corners } = maze.value;
  const isChosen = hasCornerRule(moves) && corners !== usualCorners(moves);
  edit("maze", { ...pieceChange("maze", next), corners: isChosen ? corners : usualCorners(next) });
}

export function MazePanel(): JSX.Element {
  const { moves, corners } = maze.value;
  const { kind, width, height, seed } = recipe.value;
  return (
    <>
      <Section title="Piece">
        <MovesField onMap value={moves} onChange={changePiece} />
        {hasCornerRule(moves) && (
          <Select
            label="Cut corners"
            value={corners}
            options={[
              ["none", "never"],
              ["one", "past one wall"],
              ["both", "between two walls"],
            ]}
            onChange={(next) => edit("maze", { corners: next })}
          />
        )}
        {!isAnyAngle.value && <AnyAngleSwitch />}
      </Section>
      <SearchSettings moves={moves} />
      {!isAnyAngle.value && <EveryRoute />}
      <RuleSettings />
      <Section title="New maze">
        <Select
          label="Kind"
          value={kind}
          options={MAZE_KINDS.map((name) => [name, name] as const)}
          onChange={(next) => revise({ kind: next })}
        />
        <div class="row">
          <NumberField
            label="Width"
            value={width}
            min={1}
            max={MAX_SIDE}
            onChange={(next) => revise({ width: next })}
          />
          <NumberField
            label="Height"
            value={height}
            min={1}
            max={MAX_SIDE}
            onChange={(next) => revise({ height: next })}
          />
          <NumberField
            label="Seed"
            value={seed}
            min={0}
            max={MAX_SEED}
            onChange={(next) => revise({ seed: next })}
          />
        </div>
        <Button icon={Shuffle} label="Generate" onClick={withFields(generate)} />
      </Section>
      <Section title="Map">
        <div class="row">
          <Button icon={FolderOpen} label="Open" onClick={() => (opening.value = {})} />
          <Button
            icon={Download}
            label="Save"
            onClick={withFields(() => void saveMap().catch(complain))}
          />
          <Button icon={Eraser} label="Clear" onClick={clear} />
        </div>
        <p class="hint">Or drop a map file on the page, or paste a map or a link.</p>
      </Section>
    </>
  );
}
