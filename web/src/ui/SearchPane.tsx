import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { KnightSurface } from "../board/knight-surface";
import { MazeSurface } from "../board/maze-surface";
import type { Answer, Search } from "../engine/api";
import { count, duration } from "../format";
import { step } from "../state/playback";
import { tab } from "../state/scene";
import type { Pane } from "../state/searches";
import { statusOf } from "./JobStatus";
import { ALGORITHM_NAMES } from "./SearchSettings";

const NO_ROUTE: Record<Exclude<Answer["status"], "found">, string> = {
  unreachable: "No route",
  "start-blocked": "The start is blocked",
  "goal-blocked": "The goal is blocked",
  "limit-reached": "Gave up at the budget",
};
const NAMED_HEURISTICS = ["zero", "manhattan3", "bound", "exact"];

export function Figure(props: { name: string; value: string; class?: string }): JSX.Element {
  return (
    <div class={props.class}>
      <dt>{props.name}</dt>
      <dd data-figure={props.name}>{props.value}</dd>
    </div>
  );
}

function Figures({ pane, answer }: { pane: Pane; answer: Answer }): JSX.Element {
  const trace = pane.trace.value;
  const midway = trace && step.value < trace.steps;
  return (
    <dl class="figures">
      {answer.status === "found" ? (
        <Figure class="main" name="cost" value={answer.cost} />
      ) : (
        <Figure class="main none" name="cost" value={NO_ROUTE[answer.status]} />
      )}
      {answer.status === "found" && answer.moves !== answer.cost && (
        <Figure class="minor" name="moves" value={answer.moves} />
      )}
      <Figure name="expanded" value={count(midway ? step.value : answer.expanded)} />
      <Figure
        name="generated"
        value={count(midway ? trace.generated(step.value) : answer.generated)}
      />
      <Figure class="minor" name="time" value={duration(answer.seconds)} />
    </dl>
  );
}

function Caveat({ pane, search }: { pane: Pane; search: Search }): JSX.Element | null {
  const [answer, trace] = [pane.answer.value, pane.trace.value];
  const notes = [];
  if (search.algorithm === "astar" && !NAMED_HEURISTICS.includes(search.heuristic)) {
    notes.push("If the formula overestimates, this route may not be the cheapest.");
  }
  if (answer && trace && trace.steps < answer.expanded) {
    notes.push(`The first ${count(trace.steps)} steps are shown.`);
  }
  return notes.length > 0 ? <p class="caveat">{notes.join(" ")}</p> : null;
}

function Heading({ pane, search }: { pane: Pane; search: Search }): JSX.Element {
  const answer = pane.answer.value;
  const detail = { astar: search.heuristic, auto: answer?.algorithm }[search.algorithm as string];
  return (
    <header aria-busy={pane.job.state.value === "running" || pane.job.state.value === "slow"}>
      <h2>
        {ALGORITHM_NAMES[search.algorithm]} <small>{detail}</small>
      </h2>
      {statusOf(pane.job, "Searching") ?? (answer && <Figures pane={pane} answer={answer} />)}
    </header>
  );
}

export function SearchPane(props: { pane: Pane; search: Search; first: boolean }): JSX.Element {
  const { pane, search, first } = props;
  const surface = useMemo(
    () => (tab.peek() === "maze" ? new MazeSurface(pane) : new KnightSurface(pane, first)),
    [],
  );
  return (
    <section class="card pane" aria-label={first ? "First result" : "Second result"}>
      <Heading pane={pane} search={search} />
      <Board surface={surface} />
      <Caveat pane={pane} search={search} />
    </section>
  );
}
