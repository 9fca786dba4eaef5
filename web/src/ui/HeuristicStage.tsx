import type { JSX } from "preact";
import { Board } from "../board/Board";
import { HeuristicSurface } from "../board/heuristic-surface";
import { palette } from "../board/palette";
import { PlotCard } from "../plots/PlotCard";
import { check } from "../state/trial";
import { statusOf } from "./JobStatus";
import { Key } from "./Key";
import { Figure } from "./SearchPane";

const surface = new HeuristicSurface();

function Verdict(): JSX.Element | null {
  const verdict = check.result.value;
  if (!verdict) return null;
  const answer = (name: string, holds: boolean) => (
    <Figure name={name} class={holds ? "main" : "main none"} value={holds ? "in range" : "no"} />
  );
  return (
    <dl class="figures">
      {answer("admissible", verdict.admissible)}
      {answer("consistent", verdict.consistent)}
      <Figure name="mean h / d" value={verdict.meanRatio.toFixed(3)} />
    </dl>
  );
}

export function HeuristicStage(): JSX.Element {
  const { over, under, tight } = palette.value;
  return (
    <div class="stage trial">
      <section class="card pane" aria-label="Check">
        <header aria-busy={check.state.value !== "idle"}>
          <h2>Estimates</h2>
          {statusOf(check, "Checking") ?? <Verdict />}
        </header>
        <Board surface={surface} />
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
