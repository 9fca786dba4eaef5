// How far the magma is shown to have spread.

import { computed, effect, signal } from "@preact/signals";
import { maze } from "./scene";
import { panes } from "./searches";

const SECONDS_A_SPREAD = 5;
const SLOWEST_MOVE_MS = 400;

/** Infinity stays at the end of whatever route comes next. */
const chosenMove = signal(Infinity);
export const spreading = signal(false);

const answer = computed(() => (maze.value.spread ? panes.value.at(0)?.answer.value : undefined));

/** For each square, the move after which it is covered; -1 for never. */
export const magmaTimes = computed(() => answer.value?.magmaTimes);

/** The end of the route or, without one, of the magma's spreading. */
export const lastMove = computed(() =>
  answer.value?.status === "found"
    ? Number(answer.value.moves)
    : (magmaTimes.value?.reduce((last, time) => Math.max(last, time), 0) ?? 0),
);
export const move = computed(() => Math.min(chosenMove.value, lastMove.value));

export function showMove(next: number): void {
  spreading.value = false;
  chosenMove.value = next;
}

export function toggleSpreading(): void {
  if (move.value >= lastMove.value) chosenMove.value = 0;
  spreading.value = !spreading.value;
}

export function startMagma(): void {
  maze.subscribe(() => {
    showMove(Infinity);
  });
  effect(() => {
    if (!spreading.value) return;
    const moveMs = Math.min(SLOWEST_MOVE_MS, (1000 * SECONDS_A_SPREAD) / lastMove.value);
    const movesATick = Math.ceil(30 / moveMs);
    const timer = setInterval(() => {
      chosenMove.value += movesATick;
      if (chosenMove.value >= lastMove.value) showMove(Infinity);
    }, moveMs * movesATick);
    return () => {
      clearInterval(timer);
    };
  });
}
