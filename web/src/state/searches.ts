// Runs the one or two searches of the tab in view whenever their question changes.

import { computed, effect, untracked } from "@preact/signals";
import type { Search } from "../engine/api";
import { Job } from "../engine/job";
import { Trace } from "../engine/trace";
import { dragging, edit, knight, maze, tab } from "./scene";

/** Recording more than this at every move of a drag would make the route lag. */
const RECORDED_WHILE_DRAGGING = 10_000;

export class Pane<M extends "solveMaze" | "solveBoard" = "solveMaze" | "solveBoard"> {
  /** An answer to an earlier question is shown only while the next is about to come. */
  readonly answer = computed(() => {
    const { state, error, result } = this.job;
    const outdated = state.value === "slow" || state.value === "cancelled" || error.value;
    return outdated ? undefined : result.value;
  });
  readonly trace = computed(() => {
    const events = this.answer.value?.events;
    return events && new Trace(events);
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

export function startSearching(): void {
  const recordUpTo = computed(() => (dragging.value ? RECORDED_WHILE_DRAGGING : Infinity));

  effect(() => {
    if (tab.value !== "maze") return;
    const { searches: chosen, ...query } = maze.value;
    const limit = recordUpTo.value;
    untracked(() => {
      mazePanes.forEach(({ job }, index) => {
        if (index < chosen.length) job.ask({ ...query, search: chosen[index], recordUpTo: limit });
        else job.cancel();
      });
    });
  });

  effect(() => {
    if (tab.value !== "knight") return;
    const { searches: chosen, ...query } = knight.value;
    const limit = recordUpTo.value;
    untracked(() => {
      explanation.ask(query);
      knightPanes.forEach(({ job }, index) => {
        if (index < chosen.length) job.ask({ ...query, search: chosen[index], recordUpTo: limit });
        else job.cancel();
      });
    });
  });
}
