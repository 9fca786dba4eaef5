import { Zap } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { isColouringCut } from "../board/knight-surface";
import { surfaceOf } from "../board/pane-surface";
import type { Answer, Search } from "../engine/api";
import { count, duration } from "../format";
import { isCompared } from "../state/any-angle";
import { countsSoFar } from "../state/playback";
import { tab } from "../state/scene";
import { changeSearch, type Pane } from "../state/searches";
import { AnyAngleNote } from "./AnyAngle";
import { Button } from "./controls";
import { JobStatus } from "./JobStatus";
import { ALGORITHM_NAMES, NO_ROUTE, titleOf } from "./words";

export function Figure(props: {
  name: string;
  title?: string;
  value: string;
  class?: string;
}): JSX.Element {
  return (
    <div class={props.class}>
      <dt>{props.title ?? props.name}</dt>
      <dd data-figure={props.name}>{props.value}</dd>
    </div>
  );
}

function Figures({ pane, answer }: { pane: Pane; answer: Answer }): JSX.Element {
  const { expanded, generated } = countsSoFar(pane) ?? answer;
  const isDearer = answer.cheapest === "no";
  return (
    <dl class="figures">
      {answer.status === "found" ? (
        <Figure
          class={isDearer ? "main none" : "main"}
          name="cost"
          title={isDearer ? "not the cheapest" : "cost"}
          value={answer.cost}
        />
      ) : (
        <Figure class="main none" name="cost" value={NO_ROUTE[answer.status]} />
      )}
      {answer.line && answer.length !== answer.cost && (
        <Figure name="length" value={answer.length ?? ""} />
      )}
      {answer.status === "found" && (answer.line ?? answer.moves !== answer.cost) && (
        <Figure name={answer.line ? "legs" : "moves"} value={answer.moves} />
      )}
      {answer.algorithm !== "formula" && (
        <>
          <Figure name="expanded" value={count(expanded)} />
          <Figure name="generated" value={count(generated)} />
        </>
      )}
      <Figure name="time" value={duration(answer.seconds)} />
    </dl>
  );
}

function notesOn(pane: Pane): string[] {
  const [answer, trace] = [pane.answer.value, pane.trace.value];
  const notes: string[] = [];
  if (answer?.cheapest === "no") notes.push(`The cheapest route costs ${answer.leastCost}.`);
  if (answer?.cheapest === "unknown") notes.push("This route may not be the cheapest.");
  if (answer?.rounded) notes.push("Only the first 15 digits of this cost are exact.");
  if (answer?.cut && trace) {
    notes.push(`The first ${count(trace.steps)} steps are shown.`);
  }
  if (answer && trace && !answer.cut && answer.expanded > trace.steps) {
    const halfWay = count(answer.expanded - trace.steps);
    notes.push(`Expanded in mid-move, with no step: ${halfWay}.`);
  }
  if (tab.value === "knight" && isColouringCut.value) {
    notes.push("Blank squares are unmeasured or out of reach.");
  }
  return notes;
}

interface PaneProps {
  pane: Pane;
  search: Search;
  index: number;
}

function Messages({ pane, search, index }: PaneProps): JSX.Element {
  const isStuck = pane.job.error.value ?? pane.answer.value?.status === "limit-reached";
  return (
    <>
      <JobStatus job={pane.job} doing="Searching" />
      {isStuck && search.algorithm !== "auto" && (
        <Button
          icon={Zap}
          label={`Use ${ALGORITHM_NAMES.auto}`}
          onClick={() => changeSearch(index, { algorithm: "auto" })}
        />
      )}
    </>
  );
}

function Heading({ pane, search }: PaneProps): JSX.Element {
  const answer = pane.answer.value;
  const [name, detail] = titleOf(search, answer);
  return (
    <header aria-busy={pane.job.busy.value}>
      <h2>
        {name} <small>{detail}</small>
      </h2>
      {answer && <Figures pane={pane} answer={answer} />}
    </header>
  );
}

export function SearchPane(props: PaneProps): JSX.Element {
  const { pane } = props;
  const first = props.index === 0;
  const surface = useMemo(() => surfaceOf(pane, props.index), []);
  return (
    <section class="card pane" aria-label={first ? "First result" : "Second result"}>
      <Heading {...props} />
      <Board surface={surface} notes={notesOn(pane)} legend={isCompared.value && <AnyAngleNote />}>
        <Messages {...props} />
      </Board>
    </section>
  );
}
