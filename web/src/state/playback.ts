// The player's position in the recorded searches.

import { computed, effect, signal } from "@preact/signals";
import { isStepless } from "./conflicts";
import { knight, maze, tab } from "./scene";
import { type Pane, panes, searches, setSearches } from "./searches";

/** Steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];
/** Left to itself, the player takes this long over a search. */
export const SECONDS_A_SEARCH = 6;
const LEAST_OWN_SPEED = 3;

/** The steps taken on each board. Infinity stays at the end of whatever search comes next. */
const positions = { maze: signal(Infinity), knight: signal(Infinity) };
const position = () => positions[tab.value === "knight" ? "knight" : "maze"];
export const playing = signal(false);
export const speed = signal<number>();

export const lengths = computed(() => panes.value.map((pane) => pane.trace.value?.steps ?? 0));
export const lastStep = computed(() => Math.max(0, ...lengths.value));
export const step = computed(() => Math.min(Math.floor(position().value), lastStep.value));

/** What a pane's search has counted at the player's step, unless it is over by then. */
export function countsSoFar(pane: Pane): { expanded: number; generated: number } | undefined {
  const trace = pane.trace.value;
  if (!trace || step.value >= trace.steps) return undefined;
  return { expanded: step.value, generated: trace.generated(step.value) };
}

/** Why there is nothing to play, if so. */
export const whyNoSteps = computed(() => {
  const isPending = ({ job }: Pane) => job.state.value !== "idle";
  if (!isStepless() && (lastStep.value > 0 || isAllAuto() || panes.value.some(isPending))) {
    return undefined;
  }
  return "No steps to show";
});

function isAllAuto(): boolean {
  return searches.value.every((search) => search.algorithm === "auto");
}

/** Only a named algorithm has steps to show, so watching turns `auto` into A*. */
function makeWatchable(): void {
  if (isStepless()) return;
  if (isAllAuto()) setSearches(searches.value.map((search) => ({ ...search, algorithm: "astar" })));
  for (const { job } of panes.value) if (job.state.value === "cancelled") job.restart();
}

export function seek(to: number): void {
  makeWatchable();
  playing.value = false;
  position().value = Math.max(0, to);
}

/** Waits until the searches in view have been recorded. */
export async function awaitSteps(): Promise<void> {
  makeWatchable();
  await Promise.all(panes.value.map(({ job }) => job.outcome()));
}

/** Puts the player back afterwards, unless its board has changed meanwhile. */
export async function keepingPlace(action: () => Promise<void>): Promise<void> {
  const [own, board] = [position(), tab.value === "knight" ? knight : maze];
  const [place, before] = [own.value, board.value];
  try {
    await action();
  } finally {
    if (board.value === before) own.value = place;
  }
}

/** Going forward from a search that has not been watched yet takes its first step. */
export async function stepBy(steps: 1 | -1): Promise<void> {
  await awaitSteps();
  const isUnwatched = position().value === Infinity;
  seek(Math.min(steps > 0 && isUnwatched ? 1 : step.value + steps, lastStep.value));
}

export function togglePlaying(): void {
  const play = !playing.value;
  makeWatchable();
  if (play && step.value >= lastStep.value) position().value = 0;
  playing.value = play;
}

/** Paced by the search that ends next, so that a short one is not over before it is seen. */
function stepsPerSecond(): number {
  const nextEnd = Math.min(
    lastStep.value,
    ...lengths.value.filter((length) => length > position().value),
  );
  return speed.value ?? Math.max(nextEnd / SECONDS_A_SEARCH, LEAST_OWN_SPEED);
}

function advance(seconds: number): void {
  if (panes.value.some(({ job }) => job.busy.value)) return;
  position().value += seconds * stepsPerSecond();
  if (position().value < lastStep.value) return;
  position().value = lastStep.value;
  playing.value = false;
}

export function startPlayer(): void {
  for (const part of [maze, knight, tab]) part.subscribe(() => (playing.value = false));
  maze.subscribe(() => (positions.maze.value = Infinity));
  knight.subscribe(() => (positions.knight.value = Infinity));
  effect(() => {
    if (!playing.value) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      advance(Math.min(now - (before ?? now), 100) / 1000);
      before = now;
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  });
}
