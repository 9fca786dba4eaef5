import type { JSX } from "preact";
import { library } from "../engine/engine";
import { edit, trial } from "../state/scene";
import { MAX_INSTANCES, MAX_RANGE, MAX_SEED } from "../state/schema";
import { check } from "../state/trial";
import { Prose, Section } from "./controls";
import { MovesField, NumberField, TextField } from "./fields";

const EXAMPLES = ["max(dx, dy) / 2", "(dx + dy) / 3", "sqrt(dx^2 + dy^2) / 2.2", "dx + dy"];

/** The library's reading of a formula, after a trial on the squares nearest the goal. */
async function parseFormula(text: string): Promise<string> {
  await library.call("checkFormula", { ...trial.value, formula: text, range: 8 });
  return library.call("parseHeuristic", text);
}

export function HeuristicPanel(): JSX.Element {
  const { formula, moves, range, instances, seed } = trial.value;
  const verdict = check.error.value ? undefined : check.result.value;
  return (
    <>
      <Section title="Your heuristic">
        <TextField
          class="code wide"
          label="Formula"
          value={formula}
          parse={parseFormula}
          onChange={(next) => edit("trial", { formula: next })}
        />
        <p class="hint">
          dx and dy are the absolute offsets to the goal. Use + − * / ^ %, min, max, floor, ceil,
          sqrt and a ? b : c.
        </p>
        <div class="examples">
          {EXAMPLES.map((example) => (
            <button key={example} type="button" onClick={() => edit("trial", { formula: example })}>
              {example}
            </button>
          ))}
        </div>
      </Section>
      {verdict && (
        <Section title="Findings">
          <Prose text={verdict.text} />
        </Section>
      )}
      <Section title="Experiment">
        <MovesField value={moves} onChange={(next) => edit("trial", { moves: next })} />
        <div class="row">
          <NumberField
            label="Range"
            value={range}
            min={1}
            max={MAX_RANGE}
            onChange={(next) => edit("trial", { range: next })}
          />
          <NumberField
            label="Targets"
            value={instances}
            min={1}
            max={MAX_INSTANCES}
            onChange={(next) => edit("trial", { instances: next })}
          />
          <NumberField
            label="Seed"
            value={seed}
            min={0}
            max={MAX_SEED}
            onChange={(next) => edit("trial", { seed: next })}
          />
        </div>
      </Section>
    </>
  );
}
