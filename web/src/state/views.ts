// Where each tab's board is looking, and the square under the pointer or the keyboard's cursor.

import { computed, signal } from "@preact/signals";
import type { Box, Camera } from "../board/viewport";
import type { Square } from "../engine/api";
import { knight, maze, scene, tab, trial } from "./scene";
import type { Tab } from "./schema";

export class View {
  /** Without one, the board fits `home` whatever its size. */
  readonly camera = signal<Camera>();
  readonly cursor = signal<Square>();
  readonly home;

  constructor(private readonly homeNow: () => Box) {
    this.home = signal(homeNow());
  }

  refit(): void {
    this.home.value = this.homeNow();
    this.camera.value = undefined;
  }
}

/** Exact within the view's reach; beyond it, only the direction matters. */
export const target = computed((): Square => {
  const [x, y] = knight.value.target.split(",").map(Number);
  return { x, y };
});

const FARTHEST_FITTED_TARGET = 50_000;

function knightHome(): Box {
  const { start } = knight.value;
  const apart = Math.max(Math.abs(target.value.x - start.x), Math.abs(target.value.y - start.y));
  const end = apart > FARTHEST_FITTED_TARGET ? start : target.value;
  const margin = 5 + Math.min(apart, FARTHEST_FITTED_TARGET) * (end === start ? 0.0001 : 0.1);
  return {
    left: Math.min(start.x, end.x) - margin,
    right: Math.max(start.x, end.x) + margin,
    low: Math.min(start.y, end.y) - margin,
    high: Math.max(start.y, end.y) + margin,
  };
}

export const views: Record<Tab, View> = {
  maze: new View(() => {
    const { width, height } = maze.value.map;
    return { left: 0, right: width - 1, low: 0, high: height - 1 };
  }),
  knight: new View(knightHome),
  heuristic: new View(() => {
    const { range } = trial.value;
    return { left: -range, right: range, low: -range, high: range };
  }),
};

export function refitAll(): void {
  for (const view of Object.values(views)) view.refit();
}

export function showTab(next: Tab): void {
  if (next !== tab.value) scene.value = { ...scene.value, tab: next };
}

/** Refits a board whenever its size changes, by undo as well. */
export function followSizes(): void {
  computed(() => [maze.value.map.width, maze.value.map.height].join()).subscribe(() => {
    views.maze.refit();
  });
  computed(() => trial.value.range).subscribe(() => {
    views.heuristic.refit();
  });
}
