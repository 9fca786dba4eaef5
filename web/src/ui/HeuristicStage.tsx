import type { JSX } from "preact";
import { Board } from "../board/Board";
import { HeuristicSurface } from "../board/heuristic-surface";
import { palette } from "../board/palette";
import { PlotCard } from "../plots/PlotCard";
import { proof } from "../state/proof";
import { check, draft, survey, verdict } from "../state/trial";
import { JobStatus } from "./JobStatus";
import { Key } from "./Key";
import { Figure } from "./SearchPane";

const surface = new HeuristicSurface();

/** A proof says more than a check, which can only refute. */
function Claim({ name }: { name: "admissible" | "consistent" }): JSX.Element {
  const proved = proof.value?.[name];
  if (!(proved ?? verdict.value?.[name]))
    return <Figure name={name} class="main none" value="no" />;
  return <Figure name={name} class="main" value={proved ? "proved" : "in range"} />;
}

function Verdict(): JSX.Element | null {
  if (!verdict.value) return null;
  return (
    <dl class="figures">
      <Claim name="admissible" />
      <Claim name="consistent" />
      <Figure name="mean h / d" value={verdict.value.meanRatio.toFixed(3)} />
    </dl>
  );
}

export function HeuristicStage(): JSX.Element {
  const { over, under, tight } = palette.value;
  return (
    <div class="stage trial">
      <section class="card pane" aria-label="Check">
        <header aria-busy={check.state.value !== "idle"}>
          <h2>
            Estimates <small>{survey.value?.trial.formula}</small>
          </h2>
          <Verdict />
        </header>
        <Board
          surface={surface}
          notes={draft.value === undefined ? [] : ["This is of the last formula entered."]}
        >
          <JobStatus job={check} doing="Checking" />
        </Board>
        <Key
          entries={[
            ["too high", over],
            ["loose to exact", under, tight],
          ]}
        />
      </section>
      <PlotCard measure="expanded" />
      <PlotCard measure="time" />
    </div>
  );
}
