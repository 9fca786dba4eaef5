// The boards and their settings, and the histories that undo walks through.

import { batch, computed, signal } from "@preact/signals";
import { ROAD, type Search } from "../engine/api";
import { NO_RULES, type Scene, USUAL_PAINTED_COST, USUAL_RECIPE } from "./schema";

const MAX_UNDO = 200;
const MAX_UNDO_BYTES = 256 * 2 ** 20;

export const A_STAR: Search = {
  algorithm: "astar",
  heuristic: "exact",
  ties: "deepest",
  weight: 1,
};

export const scene = signal<Scene>({
  tab: "maze",
  maze: {
    map: { width: 1, height: 1, cells: Float64Array.of(ROAD) },
    starts: [{ x: 0, y: 0 }],
    goals: [{ x: 0, y: 0 }],
    moves: "octile",
    corners: "none",
    spread: false,
    rules: NO_RULES,
    searches: [A_STAR],
  },
  knight: {
    start: "0,0",
    target: "9,4",
    blocked: [],
    moves: "knight",
    searches: [{ ...A_STAR, algorithm: "auto" }],
  },
  trial: { formula: "sqrt(dx^2 + dy^2) / 2.2", moves: "knight", range: 30, instances: 80, seed: 1 },
  recipe: USUAL_RECIPE,
  paintedCost: USUAL_PAINTED_COST,
  shaded: false,
  anyAngle: false,
});

export const tab = computed(() => scene.value.tab);
export const maze = computed(() => scene.value.maze);
export const knight = computed(() => scene.value.knight);
export const trial = computed(() => scene.value.trial);
export const recipe = computed(() => scene.value.recipe);
export const paintedCost = computed(() => scene.value.paintedCost);
export const shaded = computed(() => scene.value.shaded);
export const anyAngle = computed(() => scene.value.anyAngle);

const PARTS = ["maze", "knight", "trial"] as const;
type Part = (typeof PARTS)[number];

/** Each tab has its own, of its own part of the scene. */
class History {
  readonly past = signal<Partial<Scene>[]>([]);
  readonly future = signal<Partial<Scene>[]>([]);

  constructor(private readonly part: Part) {}

  remember(before: Scene): void {
    const bytes = this.part === "maze" ? before.maze.map.cells.byteLength : 1;
    const kept = Math.min(MAX_UNDO, Math.floor(MAX_UNDO_BYTES / bytes));
    this.past.value = [...this.past.value, { [this.part]: before[this.part] }].slice(-kept);
    this.future.value = [];
  }

  travel(from: "past" | "future", to: "past" | "future"): void {
    const next = this[from].value.at(-1);
    if (!next || dragging.value) return;
    batch(() => {
      this[to].value = [...this[to].value, { [this.part]: scene.value[this.part] }];
      this[from].value = this[from].value.slice(0, -1);
      adjust(next);
    });
  }
}

const histories = {
  maze: new History("maze"),
  knight: new History("knight"),
  trial: new History("trial"),
};
export const historyInView = computed(
  () => histories[tab.value === "heuristic" ? "trial" : tab.value],
);

/** The scene as it stood when the drag under way began. */
const beforeDrag = signal<Scene>();
export const dragging = computed(() => beforeDrag.value !== undefined);

function rememberChangesSince(before: Scene): void {
  for (const part of PARTS) {
    if (scene.value[part] !== before[part]) histories[part].remember(before);
  }
}

/** A change that undo passes over. */
export function adjust(change: Partial<Scene>): void {
  scene.value = { ...scene.value, ...change };
}

export function replaceScene(next: Scene): void {
  const before = scene.value;
  batch(() => {
    scene.value = next;
    if (!dragging.value) rememberChangesSince(before);
  });
}

export function edit<P extends Part>(part: P, change: Partial<Scene[P]>): void {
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
    else rememberChangesSince(before);
    beforeDrag.value = undefined;
  });
}

export function undo(): void {
  historyInView.value.travel("past", "future");
}

export function redo(): void {
  historyInView.value.travel("future", "past");
}

export function forgetHistory(): void {
  for (const { past } of Object.values(histories)) past.value = [];
}
