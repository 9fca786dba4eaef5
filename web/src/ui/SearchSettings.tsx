import { Columns2, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Search } from "../engine/api";
import { parse } from "../engine/library";
import { count } from "../format";
import { isStepless, whyNotAlgorithm, whyNotPlain } from "../state/conflicts";
import { tab } from "../state/scene";
import { ALGORITHMS, MAX_WEIGHT } from "../state/schema";
import { changeSearch, panes, searches, setSearches, takesHeuristic } from "../state/searches";
import { withFields } from "../state/typing";
import { views } from "../state/views";
import { Button, Section, Select } from "./controls";
import { NamedField, NumberField } from "./fields";
import { ALGORITHM_NAMES, heuristicsFor, hasOnlyABound, USUAL_DISTANCES } from "./words";

/** These figures are for a closer look, so they stand here and not above the board. */
function Memory({ index }: { index: number }): JSX.Element {
  const answer = panes.value[index].answer.value;
  const peak = answer?.peakFrontier ? count(answer.peakFrontier) : "–";
  return (
    <p class="hint memory">
      Peak frontier <b>{peak}</b> · branching <b>{answer?.branching?.toFixed(3) ?? "–"}</b>
    </p>
  );
}

function SearchFields({ index, moves }: { index: number; moves: string }): JSX.Element {
  const search = searches.value[index];
  const change = (part: Partial<Search>) => changeSearch(index, part);
  const heuristics = { ...USUAL_DISTANCES, ...heuristicsFor(moves) };
  const algorithms = ALGORITHMS.filter((name) => name !== "jps" || tab.value === "maze");
  return (
    <>
      <Select
        label="Algorithm"
        value={search.algorithm}
        options={algorithms.map((name) => [name, ALGORITHM_NAMES[name]] as const)}
        whyNot={whyNotAlgorithm}
        onChange={(algorithm) => change({ algorithm })}
      />
      {takesHeuristic(search) && (
        <>
          <NamedField
            label="Heuristic"
            value={search.heuristic}
            names={Object.keys(heuristics).reverse()}
            glosses={{ exact: hasOnlyABound(moves) ? "exact: here a bound" : "exact, if no walls" }}
            other="a formula…"
            otherLabel="h(dx, dy)"
            parse={(text) => parse("parseHeuristic", text)}
            whyNot={(name) => (name === "exact" || name === "zero" ? undefined : whyNotPlain())}
            onChange={(heuristic) => change({ heuristic })}
          />
          <p class="hint meaning">
            {heuristics[search.heuristic] ?? "dx and dy are the absolute offsets to the goal."}
          </p>
        </>
      )}
      {search.algorithm === "astar" && (
        <>
          {(search.weight !== 1 || !whyNotPlain()) && (
            <NumberField
              fractions
              label="Weight"
              value={search.weight}
              min={0}
              max={MAX_WEIGHT}
              onChange={(weight) => change({ weight })}
            />
          )}
          <Select
            label="Ties"
            value={search.ties}
            options={[
              ["deepest", "deepest first"],
              ["oldest", "oldest first"],
            ]}
            onChange={(ties) => change({ ties })}
          />
        </>
      )}
      {search.algorithm !== "auto" && <Memory index={index} />}
    </>
  );
}

function withRival(first: Search): Search[] {
  const watched: Search = first.algorithm === "auto" ? { ...first, algorithm: "astar" } : first;
  return [watched, { ...first, algorithm: watched.algorithm === "astar" ? "dijkstra" : "astar" }];
}

function toggleComparing(): void {
  const [first] = searches.value;
  setSearches(searches.value.length === 1 ? withRival(first) : [first]);
  views[tab.value].refit();
}

export function SearchSettings({ moves }: { moves: string }): JSX.Element {
  const comparing = searches.value.length > 1;
  return (
    <Section title={comparing ? "First search" : "Search"}>
      <SearchFields index={0} moves={moves} />
      {comparing && (
        <Section title="Second search">
          <SearchFields index={1} moves={moves} />
        </Section>
      )}
      <Button
        icon={comparing ? X : Columns2}
        label={comparing ? "Stop comparing" : "Compare side by side"}
        idle={!comparing && isStepless()}
        onClick={withFields(toggleComparing)}
      />
    </Section>
  );
}
