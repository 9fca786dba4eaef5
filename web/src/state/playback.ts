// The player's position in the recorded searches.

import { computed, effect, signal } from "@preact/signals";
import { scene } from "./scene";
import { panes, searches, setSearches } from "./searches";

export const SPEEDS = ["slow", "normal", "fast"] as const;

/** Steps taken. Infinity stays at the end of whatever search comes next. */
const position = signal(Infinity);
export const playing = signal(false);
export const speed = signal<(typeof SPEEDS)[number]>("normal");

export const lastStep = computed(() =>
  Math.max(0, ...panes.value.map((pane) => pane.trace.value?.steps ?? 0)),
);
export const step = computed(() => Math.min(Math.floor(position.value), lastStep.value));

/** Only a named algorithm has steps to show, so watching turns `auto` into A*. */
function makeWatchable(): void {
  if (searches.value.some((search) => search.algorithm !== "auto")) return;
  setSearches(searches.value.map((search) => ({ ...search, algorithm: "astar" })));
}

export function seek(to: number): void {
  makeWatchable();
  playing.value = false;
  position.value = to > 0 && to >= lastStep.value ? Infinity : Math.max(0, to);
}

export function togglePlaying(): void {
  const play = !playing.value;
  makeWatchable();
  if (play && step.value >= lastStep.value) position.value = 0;
  playing.value = play;
}

function stepsPerSecond(): number {
  if (speed.value === "slow") return 3;
  const seconds = speed.value === "normal" ? 8 : 2;
  return Math.max(lastStep.value, 40) / seconds;
}

function advance(seconds: number): void {
  if (panes.value.some(({ job }) => job.state.value === "running" || job.state.value === "slow")) {
    return;
  }
  position.value += seconds * stepsPerSecond();
  if (position.value < lastStep.value) return;
  position.value = Infinity;
  playing.value = false;
}

export function startPlayer(): void {
  scene.subscribe(() => {
    playing.value = false;
    position.value = Infinity;
  });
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
