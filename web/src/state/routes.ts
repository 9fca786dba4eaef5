// Counts the cheapest routes of the tab in view, apart from its searches so that they never wait.

import { computed, effect } from "@preact/signals";
import { Job } from "../engine/job";
import { isAnyAngle, mazeQuery } from "./maze";
import { origin } from "./places";
import { knight, shaded, tab } from "./scene";

const mazeCounter = new Job("countMaze");
const knightCounter = new Job("countBoard");

export const counter = computed(() => (tab.value === "maze" ? mazeCounter : knightCounter));

/** An answer to an earlier question is shown only while the next is about to come. */
export const routes = computed(() => {
  const { state, error, result } = counter.value;
  return state.value === "slow" || error.value ? undefined : result.value;
});

export const shadedSquares = computed(() => (shaded.value ? routes.value?.squares : undefined));

export function startCounting(): void {
  effect(() => {
    if (tab.value !== "maze") return;
    if (isAnyAngle.value) mazeCounter.forget();
    else mazeCounter.ask({ ...mazeQuery.value, shaded: shaded.value });
  });
  effect(() => {
    if (tab.value !== "knight") return;
    knightCounter.ask({ ...knight.value, origin: origin.value, shaded: shaded.value });
  });
}
