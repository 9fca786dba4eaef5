// The boards and their settings, and the history that undo walks through.

import { batch, computed, signal } from "@preact/signals";
import { ROAD, type Search } from "../engine/api";
import type { Scene } from "./schema";

const MAX_UNDO = 200;
const MAX_UNDO_BYTES = 256 * 2 ** 20;

export const A_STAR: Search = { algorithm: "astar", heuristic: "exact", ties: "deepest" };

export const scene = signal<Scene>({
  tab: "maze",
  maze: {
    map: { width: 1, height: 1, cells: Float64Array.of(ROAD) },
    starts: [{ x: 0, y: 0 }],
    goals: [{ x: 0, y: 0 }],
    moves: "octile",
    corners: "none",
    searches: [A_STAR],
  },
  knight: {
    start: { x: 0, y: 0 },
    target: "9,4",
    blocked: [],
    moves: "knight",
    searches: [{ ...A_STAR, algorithm: "auto" }],
  },
  trial: { formula: "sqrt(dx^2 + dy^2) / 2.2", moves: "knight", range: 30, instances: 80, seed: 1 },
});

export const tab = computed(() => scene.value.tab);
export const maze = computed(() => scene.value.maze);
export const knight = computed(() => scene.value.knight);
export const trial = computed(() => scene.value.trial);

export const past = signal<Scene[]>([]);
export const future = signal<Scene[]>([]);
/** The scene as it stood when the drag under way began. */
const beforeDrag = signal<Scene>();
export const dragging = computed(() => beforeDrag.value !== undefined);

function remember(before: Scene): void {
  const kept = Math.min(MAX_UNDO, MAX_UNDO_BYTES / before.maze.map.cells.byteLength);
  past.value = [...past.value, before].slice(-Math.floor(kept));
  future.value = [];
}

export function replaceScene(next: Scene): void {
  batch(() => {
    if (!dragging.value) remember(scene.value);
    scene.value = next;
  });
}

export function edit<Part extends "maze" | "knight" | "trial">(
  part: Part,
  change: Partial<Scene[Part]>,
): void {
  replaceScene({ ...scene.value, [part]: { ...scene.value[part], ...change } });
}

/** The edits between these two calls are undone as one. */
export function beginDrag(): void {
  beforeDrag.value = scene.value;
}

export function endDrag(outcome: "keep" | "discard"): void {
  const before = beforeDrag.value;
  if (!before) return;
  batch(() => {
    if (outcome === "discard") scene.value = before;
    else if (scene.value !== before) remember(before);
    beforeDrag.value = undefined;
  });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next || dragging.value) return;
  batch(() => {
    to.value = [...to.value, scene.value];
    from.value = from.value.slice(0, -1);
    scene.value = next;
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}
