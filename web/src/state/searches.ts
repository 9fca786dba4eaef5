// Runs the one or two searches of the tab in view whenever their question changes.

import { computed, effect } from "@preact/signals";
import type { Request, Search } from "../engine/api";
import { Job } from "../engine/job";
import { Trace } from "../engine/trace";
import { mazeIdentity, mazeQuery } from "./maze";
import { note } from "./notice";
import { origin } from "./places";
import { dragging, edit, knight, maze, scene, tab } from "./scene";

type Solve = "solveMaze" | "solveBoard";

export class Pane<M extends Solve = Solve> {
  /** An answer to an earlier question is shown only while the next is about to come. */
  readonly answer = computed(() => {
    const { state, error, result } = this.job;
    const outdated = state.value === "slow" || state.value === "cancelled" || error.value;
    return outdated ? undefined : result.value;
  });
  readonly trace = computed(() => {
    const answer = this.answer.value;
    return answer?.events && new Trace(answer.events, answer.algorithm === "jps");
  });

  constructor(readonly job: Job<M>) {}
}

const mazePanes = [new Pane(new Job("solveMaze")), new Pane(new Job("solveMaze"))];
const knightPanes = [new Pane(new Job("solveBoard")), new Pane(new Job("solveBoard"))];
export const explanation = new Job("explain");

export const searches = computed(() => {
  if (tab.value === "heuristic") return [];
  return tab.value === "maze" ? maze.value.searches : knight.value.searches;
});

export const panes = computed((): Pane[] =>
  (tab.value === "maze" ? mazePanes : knightPanes).slice(0, searches.value.length),
);

export function setSearches(next: Search[]): void {
  edit(tab.value === "maze" ? "maze" : "knight", { searches: next });
}

export function changeSearch(index: number, change: Partial<Search>): void {
  setSearches(searches.value.with(index, { ...searches.value[index], ...change }));
}

export const takesHeuristic = ({ algorithm }: Search): boolean =>
  ["astar", "greedy", "idastar"].includes(algorithm);

/** A search keeps the settings that its algorithm does not take, for when it changes back. */
function settingsInUse(search: Search): Partial<Search> {
  const { algorithm, heuristic } = search;
  if (algorithm === "astar") return search;
  return takesHeuristic(search) ? { algorithm, heuristic } : { algorithm };
}

export const KNIGHT_HEURISTICS = ["bound", "manhattan3"];

/** The edit that changes a board's piece. A search that cannot serve it gives way to one that can. */
export function pieceChange(
  board: "maze" | "knight",
  moves: string,
): { moves: string; searches: Search[] } {
  const before = scene.value[board].searches;
  const suited = before.map((search) => {
    if (moves === "knight" || !KNIGHT_HEURISTICS.includes(search.heuristic)) return search;
    if (takesHeuristic(search)) {
      note(`${search.heuristic} is for the knight alone, so the heuristic is now exact.`);
    }
    return { ...search, heuristic: "exact" };
  });
  if (moves !== "any") return { moves, searches: suited };
  if (before.length > 1 || before[0].algorithm !== "auto") {
    note("At any angle the only search is Fastest exact, which has no steps to show.");
  }
  return { moves, searches: [{ ...suited[0], algorithm: "auto" }] };
}

function askEach<M extends Solve>(all: Pane<M>[], requests: Request<M>[]): void {
  all.forEach(({ job }, index) => {
    if (index < requests.length) job.ask(requests[index]);
    else job.cancel();
  });
}

export function startSearching(): void {
  effect(() => {
    if (tab.value !== "maze") return;
    const query = { ...mazeQuery.value, identity: mazeIdentity.value };
    askEach(
      mazePanes,
      maze.value.searches.map((search) => ({
        ...query,
        search: settingsInUse(search),
        dragging: dragging.value,
      })),
    );
  });
  effect(() => {
    if (tab.value !== "knight") return;
    const { searches: chosen, ...query } = knight.value;
    askEach(
      knightPanes,
      chosen.map((search) => ({
        ...query,
        search: settingsInUse(search),
        origin: origin.value,
        dragging: dragging.value,
      })),
    );
    explanation.ask(query);
  });
}
