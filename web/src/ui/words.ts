// What the page calls the library's algorithms and heuristics.

import type { Answer, Search } from "../engine/api";
import { isLeaper } from "../state/conflicts";
import { takesHeuristic } from "../state/searches";

export const ALGORITHM_NAMES: Record<Search["algorithm"], string> = {
  auto: "Fastest exact",
  bfs: "Breadth-first",
  dijkstra: "Dijkstra",
  astar: "A*",
  jps: "Jump points",
  dfs: "Depth-first",
  greedy: "Greedy",
  idastar: "IDA*",
  bidirectional: "Bidirectional",
};

export const NO_ROUTE: Record<Exclude<Answer["status"], "found">, string> = {
  unreachable: "No route",
  "start-blocked": "The start is blocked",
  "goal-blocked": "The goal is blocked",
  "limit-reached": "Gave up at the budget",
};

const ALGORITHM_WORD = new RegExp(`\\b(?:${Object.keys(ALGORITHM_NAMES).join("|")})\\b`, "g");

/** What the page has in place of each option that a search's message can name. */
const OPTION_WORDS: [option: RegExp, words: string][] = [
  [/ moves need a board of .*/, " moves need a map with edges, as on the Maze tab"],
  [/a --heuristic other than \w+ or \w+/g, "this heuristic"],
  [/--moves sixteen/g, "sixteen moves"],
  [/^--moves any ([^;]*).*/s, "a route at any angle $1; choose another piece"],
  [/--moves (\w+)/g, "the $1"],
  [/--count/g, "counting"],
  [/, or ask for one route$/, ""],
  [/; leave it out$/, "; choose another"],
  [/--algorithm /g, ""],
  [/--weight/g, "a weight other than 1"],
  [/--spread/g, "spreading magma"],
  [/--one-way/g, "a one-way sign"],
  [/--portal/g, "a portal"],
  [/--keys/g, "a key or a door"],
  [/--visit names (\d+) squares(.*); name/g, "there are $1 squares to visit$2; paint"],
  [/--visit/g, "a square to visit"],
  [/--to border/g, "ending on the edge"],
  [/--wrap/g, "wrapping round"],
  [/--slide/g, "sliding"],
  [/--break/g, "breaking rock"],
  [/--turn-cost/g, "a cost for turns"],
];

/** A message of the library's, with each algorithm and rule called what the page calls it. */
export function inMenuWords(message: string): string {
  return OPTION_WORDS.reduce(
    (text, [option, words]) => text.replace(option, words),
    message,
  ).replace(ALGORITHM_WORD, (word) => ALGORITHM_NAMES[word as Search["algorithm"]]);
}

/** A search's name, and its heuristic or the method that the library chose. */
export function titleOf(search: Search, answer?: Answer): [name: string, detail: string] {
  const { algorithm, heuristic, weight } = search;
  const estimate = algorithm === "astar" && weight !== 1 ? `${weight} × ${heuristic}` : heuristic;
  const method = algorithm === "auto" && answer ? inMenuWords(answer.algorithm) : "";
  return [ALGORITHM_NAMES[algorithm], takesHeuristic(search) ? estimate : method];
}

/** Whether the heuristic `exact` is less than the distance on an empty board. */
export const hasOnlyABound = (moves: string): boolean => moves.includes("+") || !isLeaper(moves);

/** The named heuristics that suit a piece, weakest first, and what each is. */
export function heuristicsFor(moves: string): Partial<Record<string, string>> {
  return {
    zero: "No guess at all, so A* spreads out as Dijkstra's algorithm does.",
    ...(moves === "knight" && {
      manhattan3: "⌊(dx + dy) / 3⌋, as a move takes at most 3 off dx + dy.",
      bound: "The greatest of dx / 2, dy / 2 and (dx + dy) / 3, rounded up.",
    }),
    exact: hasOnlyABound(moves)
      ? "For this piece, only a lower bound on the distance, from how far one move goes."
      : "The true distance on an empty board. It knows nothing of walls or costs.",
  };
}

/** The usual distances, which the search panels also offer. Each overestimates for some pieces. */
export const USUAL_DISTANCES: Partial<Record<string, string>> = {
  chebyshev: "max(dx, dy): the king's distance.",
  euclidean: "√(dx² + dy²): the straight line.",
  octile: "The distance with diagonals of length √2.",
  manhattan: "dx + dy: the distance without diagonals.",
};
