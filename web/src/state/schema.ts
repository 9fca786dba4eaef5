// Everything that a link holds, with its limits.

import * as v from "valibot";
import { FREE, MAGMA, ROCK, type Rules, WALL_BELOW, WALL_RIGHT } from "../engine/api";

export const MAX_SQUARES = 2048 * 2048;
export const MAX_SIDE = 2048;
export const MAX_RANGE = 500;
export const MAX_INSTANCES = 2000;
export const MAX_SEED = 2 ** 32 - 1;
export const MAX_WEIGHT = 1e9;
export const MIN_COST = 1e-9;
export const MAX_PAINTED_COST = 1e6;

export const MAZE_KINDS = ["braid", "perfect", "rooms", "random"] as const;
export const ALGORITHMS = [
  "auto",
  "bfs",
  "dfs",
  "dijkstra",
  "bidirectional",
  "greedy",
  "astar",
  "idastar",
  "jps",
] as const;
export const CORNER_RULES = ["none", "one", "both"] as const;

/** What the page opens with, and what a link of version 1 leaves out. */
export const USUAL_RECIPE = { kind: "braid", width: 41, height: 25, seed: 1 } as const;
export const USUAL_PAINTED_COST = 3;
/** What a link before version 4 leaves out. */
export const NO_RULES: Rules = {
  portal: "",
  keys: "",
  visit: "",
  oneWay: false,
  endsOnVisit: false,
  toBorder: false,
  wrap: false,
  slide: false,
  breaks: 0,
  stepCost: "enter",
  cellSize: 1,
};

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = v.pipe(v.string(), v.maxLength(5000));
const coordinate = whole(-1e12, 1e12);
const square = v.object({ x: coordinate, y: coordinate });
/** Version 1 wrote most places as numbers. */
const place = v.union([
  text,
  v.pipe(
    square,
    v.transform(({ x, y }) => `${x},${y}`),
  ),
]);

const searches = v.pipe(
  v.array(
    v.object({
      algorithm: v.picklist(ALGORITHMS),
      heuristic: text,
      ties: v.picklist(["deepest", "oldest"]),
      weight: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_WEIGHT)), 1),
    }),
  ),
  v.minLength(1),
  v.maxLength(2),
);

const isCost = (cost: number) => cost >= MIN_COST && cost <= 1e9;
const isCharacter = (code: number) => Number.isInteger(code) && code > 0x20 && code <= 0x10ffff;
const isCell = (cell: unknown) =>
  typeof cell === "number" &&
  (isCost(cell) || cell === ROCK || cell === MAGMA || cell === FREE || isCharacter(-cell));
const areCells = (cells: unknown) =>
  (Array.isArray(cells) || cells instanceof Float64Array) && cells.every(isCell);

const terrain = v.pipe(
  v.object({
    width: whole(1, 2 ** 20),
    height: whole(1, 2 ** 20),
    cells: v.pipe(
      v.custom<ArrayLike<number>>(areCells, "bad squares"),
      v.maxLength(MAX_SQUARES),
      v.transform((cells): Float64Array => Float64Array.from(cells)),
    ),
    walls: v.optional(v.custom<Uint8Array>((walls) => walls instanceof Uint8Array)),
  }),
  v.check(
    ({ width, height, cells, walls = cells }) =>
      cells.length === width * height && walls.length === cells.length,
    "its size and squares disagree",
  ),
  v.check(
    ({ width, walls }) =>
      walls?.every((sides, at) => {
        const right = (at + 1) % width === 0 ? 0 : WALL_RIGHT;
        const below = at + width >= walls.length ? 0 : WALL_BELOW;
        return (sides & ~(right | below)) === 0;
      }) ?? true,
    "a thin wall is off the map",
  ),
);

const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));
const rules = v.object({
  portal: text,
  keys: text,
  visit: text,
  oneWay: v.boolean(),
  endsOnVisit: v.boolean(),
  toBorder: v.boolean(),
  wrap: v.boolean(),
  slide: v.boolean(),
  breaks: whole(0, 2 ** 62),
  turns: v.optional(
    v.object({ cost: finite, facing: v.optional(v.picklist(["U", "D", "L", "R"])) }),
  ),
  stepCost: v.picklist(["enter", "mean"]),
  cellSize: positive,
  frame: v.optional(v.object({ resolution: positive, x: finite, y: finite, yaw: finite })),
});

const markers = v.pipe(v.array(square), v.minLength(1));

export const sceneSchema = v.object({
  tab: v.picklist(["maze", "knight", "heuristic"]),
  maze: v.pipe(
    v.object({
      map: terrain,
      starts: markers,
      goals: markers,
      moves: text,
      corners: v.picklist(CORNER_RULES),
      spread: v.optional(v.boolean(), false),
      rules: v.optional(rules, NO_RULES),
      searches,
    }),
    v.check(
      ({ map, starts, goals }) =>
        [...starts, ...goals].every(
          ({ x, y }) => x >= 0 && y >= 0 && x < map.width && y < map.height,
        ),
      "a start or a goal is off the map",
    ),
    v.check(
      ({ moves, searches }) => moves !== "any" || searches.every((s) => s.algorithm === "auto"),
      "a piece that moves at any angle takes no choice of algorithm",
    ),
  ),
  knight: v.object({
    start: place,
    target: place,
    blocked: v.array(place),
    moves: text,
    searches,
  }),
  trial: v.object({
    formula: text,
    moves: text,
    range: whole(1, MAX_RANGE),
    instances: whole(1, MAX_INSTANCES),
    seed: whole(0, MAX_SEED),
  }),
  recipe: v.optional(
    v.object({
      kind: v.picklist(MAZE_KINDS),
      width: whole(1, MAX_SIDE),
      height: whole(1, MAX_SIDE),
      seed: whole(0, MAX_SEED),
    }),
    USUAL_RECIPE,
  ),
  paintedCost: v.optional(
    v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_PAINTED_COST)),
    USUAL_PAINTED_COST,
  ),
  shaded: v.optional(v.boolean(), false),
  anyAngle: v.optional(v.boolean(), false),
});

export type Scene = v.InferOutput<typeof sceneSchema>;
export type Tab = Scene["tab"];
