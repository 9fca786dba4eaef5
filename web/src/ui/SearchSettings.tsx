import { Columns2, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Search } from "../engine/api";
import { tab } from "../state/scene";
import { ALGORITHMS } from "../state/schema";
import { searches, setSearches } from "../state/searches";
import { views } from "../state/views";
import { Button, Section, Select } from "./controls";
import { NamedField } from "./fields";

export const ALGORITHM_NAMES: Record<Search["algorithm"], string> = {
  auto: "Fastest exact",
  bfs: "Breadth-first",
  dijkstra: "Dijkstra",
  astar: "A*",
  jps: "Jump points",
};

function SearchFields({ index, moves }: { index: number; moves: string }): JSX.Element {
  const search = searches.value[index];
  const change = (part: Partial<Search>) => {
    setSearches(searches.value.with(index, { ...search, ...part }));
  };
  const algorithms = ALGORITHMS.filter((name) => name !== "jps" || tab.value === "maze");
  return (
    <>
      <Select
        label="Algorithm"
        value={search.algorithm}
        options={algorithms.map((name) => [name, ALGORITHM_NAMES[name]] as const)}
        onChange={(algorithm) => change({ algorithm })}
      />
      {search.algorithm === "astar" && (
        <>
          <NamedField
            label="Heuristic"
            value={search.heuristic}
            names={
              moves === "knight" ? ["exact", "bound", "manhattan3", "zero"] : ["exact", "zero"]
            }
            other="a formula…"
            otherLabel="h(dx, dy)"
            parser="parseHeuristic"
            onChange={(heuristic) => change({ heuristic })}
          />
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
    </>
  );
}

export function SearchSettings({ moves }: { moves: string }): JSX.Element {
  const [first] = searches.value;
  const choose = (next: Search[]) => () => {
    setSearches(next);
    views[tab.value].refit();
  };
  if (searches.value.length === 1) {
    const watched: Search = first.algorithm === "auto" ? { ...first, algorithm: "astar" } : first;
    const rival: Search = {
      ...first,
      algorithm: watched.algorithm === "astar" ? "dijkstra" : "astar",
    };
    return (
      <Section title="Search">
        <SearchFields index={0} moves={moves} />
        <Button icon={Columns2} label="Compare side by side" onClick={choose([watched, rival])} />
      </Section>
    );
  }
  return (
    <>
      <Section title="First search">
        <SearchFields index={0} moves={moves} />
      </Section>
      <Section title="Second search">
        <SearchFields index={1} moves={moves} />
        <Button icon={X} label="Stop comparing" onClick={choose([first])} />
      </Section>
    </>
  );
}
