// The calls that the WebAssembly module answers; ../../binding holds their other side.

export interface Square {
  x: number;
  y: number;
}

/** One number a square, row after row: the cost of entering it, or ROCK or MAGMA. */
export interface Terrain {
  width: number;
  height: number;
  cells: Float64Array;
}
export const ROCK = 0;
export const MAGMA = -1;
export const ROAD = 1;

export interface Search {
  algorithm: "auto" | "bfs" | "dijkstra" | "astar" | "jps";
  /** This and the tie rule count for A* alone. */
  heuristic: string;
  ties: "deepest" | "oldest";
}

export interface MazeQuery {
  map: Terrain;
  starts: Square[];
  goals: Square[];
  moves: string;
  corners: "none" | "one" | "both";
}

export interface Piece {
  moves: string;
  start: Square;
  blocked: Square[];
}

export interface BoardQuery extends Piece {
  /** "X,Y", because a number cannot hold 10^18. */
  target: string;
}

export interface Run {
  search: Search;
  /** During a drag, a large search comes back without its events. */
  dragging: boolean;
}

export interface Answer {
  status: "found" | "unreachable" | "start-blocked" | "goal-blocked" | "limit-reached";
  cost: string;
  moves: string;
  algorithm: string;
  expanded: number;
  generated: number;
  seconds: number;
  /** x and y of each square in turn. Of a vast route on the unbounded board, only the first. */
  path: Float64Array;
  events?: Float64Array;
}

export interface Explanation {
  text: string;
  /** These two are for the knight alone. */
  parity?: "even" | "odd";
  bounds?: Record<string, string>;
}

/** Every `stride`-th square of a rectangle whose least corner is x,y. */
export interface Patch extends Square {
  columns: number;
  rows: number;
  stride: number;
}

export interface Distances {
  patch: Patch;
  /** -1 where the piece never arrives, NaN where the distance was not measured. */
  values: Float64Array;
}

/** The options of `leaper maze` that settle how a file is read. */
export interface Legend {
  open: string;
  wall: string;
  start: string;
  goal: string;
  /** Rules such as "a=2", parted by spaces. */
  cost: string;
  weights: boolean;
}

export interface LoadedMap extends Terrain {
  starts: Square[];
  goals: Square[];
  moves: string;
  notes: string[];
}

export interface Recipe {
  kind: string;
  width: number;
  height: number;
  seed: number;
}

export interface Trial {
  formula: string;
  moves: string;
  range: number;
  instances: number;
  seed: number;
}

export interface Verdict {
  range: number;
  admissible: boolean;
  consistent: boolean;
  meanRatio: number;
  counterexample?: Square;
  text: string;
  /** Each is indexed by dy * (range + 1) + dx. A distance of -1 is out of reach. */
  estimates: Float64Array;
  distances: Float64Array;
  over: Uint8Array;
}

export interface Measurement {
  heuristic: string;
  /** -1 where the search hit its budget. */
  length: number;
  expanded: number;
  seconds: number;
  suboptimal: boolean;
}

export interface Experiment {
  heuristics: string[];
  points: Measurement[];
  csv: string;
}

export interface Api {
  solveMaze(request: MazeQuery & Run): Answer;
  solveBoard(request: BoardQuery & Run): Answer;
  explain(request: BoardQuery): Explanation;
  distances(request: Piece & { patch: Patch }): Distances;
  readBytes(request: {
    bytes: Uint8Array;
    name: string;
    legend: Legend;
    maxSquares: number;
  }): LoadedMap;
  readPixels(request: { width: number; height: number; pixels: Uint8ClampedArray }): LoadedMap;
  writeText(request: MazeQuery): string;
  generate(request: Recipe): LoadedMap;
  checkFormula(request: Trial): Verdict;
  experiment(request: Trial): Experiment;
  parseMoves(text: string): string;
  parseHeuristic(text: string): string;
  parseTarget(text: string): string;
}

export type Method = keyof Api;
export type Request<M extends Method> = Parameters<Api[M]>[0];
export type Result<M extends Method> = ReturnType<Api[M]>;

export interface Call {
  method: Method;
  request: unknown;
}
export type Reply = { result: unknown } | { error: string } | { progress: number };
