// Where each tab's board is looking, and the square under the pointer or the keyboard's cursor.

import { batch, computed, signal } from "@preact/signals";
import { type Box, type Camera, type Viewport, within } from "../board/viewport";
import type { Square } from "../engine/api";
import { approach, NEAR, squareAt } from "./places";
import { adjust, knight, maze, redo, tab, trial, undo } from "./scene";
import type { Tab } from "./schema";

export class View {
  /** Without one, the board fits `home` whatever its size. */
  readonly camera = signal<Camera>();
  readonly cursor = signal<Square>();
  readonly home;
  /** What the board last showed. */
  viewport?: Viewport;

  constructor(private readonly homeNow: () => Box) {
    this.home = signal(homeNow());
  }

  refit(): void {
    batch(() => {
      this.home.value = this.homeNow();
      this.camera.value = undefined;
    });
  }
}

/** Both ends, or the start alone if the target is too far from it. */
function knightHome(): Box {
  const start = approach(knight.value.start);
  const target = squareAt(knight.value.target);
  const apart = Math.max(Math.abs(target.x - start.x), Math.abs(target.y - start.y));
  const [end, margin] = apart > NEAR ? [start, 10] : [target, 5 + apart / 10];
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
  if (next !== tab.value) adjust({ tab: next });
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

/** If an action moves one of the knight's ends out of sight, the view goes after it. */
const followingEnds = (action: () => void) => (): void => {
  const before = knight.value;
  action();
  const visible = views.knight.viewport?.visible();
  const moved = (["start", "target"] as const).filter((end) => knight.value[end] !== before[end]);
  if (visible && moved.some((end) => !within(visible, squareAt(knight.value[end])))) {
    views.knight.refit();
  }
};

export const undoInView = followingEnds(undo);
export const redoInView = followingEnds(redo);
