import { signal } from "@preact/signals";
import { Download, Eraser, FolderOpen, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { ROAD } from "../engine/api";
import { generateMaze, opening, saveMap } from "../state/files";
import { complain } from "../state/notice";
import { edit, maze } from "../state/scene";
import { MAX_SEED } from "../state/schema";
import { Button, Section, Select } from "./controls";
import { MovesField, NumberField } from "./fields";
import { SearchSettings } from "./SearchSettings";

const KINDS = ["braid", "perfect", "rooms", "random"];
const MAX_SIDE = 2048;

const recipe = signal({ kind: "braid", width: 41, height: 25, seed: 1 });
let lastUsed: typeof recipe.value | undefined;

/** Pressing again without a change takes the next seed. */
function generate(): void {
  if (recipe.value === lastUsed) {
    recipe.value = { ...recipe.value, seed: (recipe.value.seed + 1) % (MAX_SEED + 1) };
  }
  lastUsed = recipe.value;
  generateMaze(recipe.value).catch(complain);
}

function clear(): void {
  const { map } = maze.value;
  edit("maze", { map: { ...map, cells: new Float64Array(map.cells.length).fill(ROAD) } });
}

export function MazePanel(): JSX.Element {
  const { moves, corners } = maze.value;
  const { kind, width, height, seed } = recipe.value;
  const revise = (part: Partial<typeof recipe.value>) =>
    (recipe.value = { ...recipe.value, ...part });
  return (
    <>
      <Section title="Piece">
        <MovesField onMap value={moves} onChange={(next) => edit("maze", { moves: next })} />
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
      </Section>
      <SearchSettings moves={moves} />
      <Section title="New maze">
        <Select
          label="Kind"
          value={kind}
          options={KINDS.map((name) => [name, name] as const)}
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
        <Button icon={Shuffle} label="Generate" onClick={generate} />
      </Section>
      <Section title="Map">
        <div class="row">
          <Button icon={FolderOpen} label="Open" onClick={() => (opening.value = {})} />
          <Button icon={Download} label="Save" onClick={() => void saveMap().catch(complain)} />
          <Button icon={Eraser} label="Clear" onClick={clear} />
        </div>
        <p class="hint">Or drop a map file on the page, or paste one.</p>
      </Section>
    </>
  );
}
