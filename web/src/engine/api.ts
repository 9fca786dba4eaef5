// The calls that the WebAssembly module answers; ../../binding holds their other side.

export interface Square {
  x: number;
  y: number;
}

export interface Terrain {
  width: number;
  height: number;
  /** Row after row: the cost of entering, ROCK, MAGMA, FREE, or minus the code point of a sign. */
  cells: Float64Array;
  /** In a maze with thin walls, WALL_RIGHT and WALL_BELOW for each square. */
  walls?: Uint8Array;
}
export const ROCK = 0;
export const MAGMA = -1;
/** A square that costs 0. */
export const FREE = -2;
export const ROAD = 1;
export const WALL_RIGHT = 1;
export const WALL_BELOW = 2;

/** A map's rules and units, as docs/rules.md gives them. */
export interface Rules {
  /** The characters of each kind of sign. */
  portal: string;
  keys: string;
  visit: string;
  oneWay: boolean;
  /** The route has no goal, and ends on the last square to visit. */
  endsOnVisit: boolean;
  toBorder: boolean;
  wrap: boolean;
  slide: boolean;
  breaks: number;
  turns?: { cost: number; facing?: "U" | "D" | "L" | "R" };
  stepCost: "enter" | "mean";
  cellSize: number;
  frame?: { resolution: number; x: number; y: number; yaw: number };
}

export type Algorithm =
  "auto" | "bfs" | "dijkstra" | "astar" | "jps" | "dfs" | "greedy" | "idastar" | "bidirectional";

export interface Search {
  algorithm: Algorithm;
  heuristic: string;
  ties: "deepest" | "oldest";
  /** It multiplies A*'s estimate. */
  weight: number;
}

export type Corners = "none" | "one" | "both";

export interface MazeQuery {
  map: Terrain;
  starts: Square[];
  goals: Square[];
  moves: string;
  corners: Corners;
  spread: boolean;
  rules: Rules;
}

/** A square of the unbounded board, as "X,Y", because a number cannot hold 10^18. */
export type Place = string;

export interface Piece {
  moves: string;
  start: Place;
  blocked: Place[];
}

export interface BoardQuery extends Piece {
  target: Place;
}

/** Squares that are numbers, in the request and in its answer, count from this place. */
export interface Relative {
  origin: Place;
}

export interface Run {
  /** With only the settings that its algorithm takes. */
  search: Partial<Search>;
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
  peakFrontier: number;
  /** The effective branching factor, if there was a search and a move. */
  branching?: number;
  seconds: number;
  /** Whether only the first 15 digits of the cost are exact. */
  rounded: boolean;
  /** These two are given if the method could miss the cheapest route. */
  cheapest?: "yes" | "no" | "unknown";
  leastCost?: string;
  /** One end of the route, and from there dx, dy and the count of each straight leg in turn. */
  from: Square;
  legs: Float64Array;
  /** A route at any angle has these in place of `legs`: x and y of each waypoint, and its length. */
  line?: Float64Array;
  length?: string;
  events?: Float64Array;
  /** Whether the events stop before the search does. */
  cut?: boolean;
  /** If the magma spreads. */
  magmaTimes?: Int32Array;
}

export interface Shading {
  shaded: boolean;
}

/** Every cheapest route. */
export interface Routes {
  /** Their number in digits, or "" if the budget ran out. */
  routes: string;
  squaresOnRoutes: number;
  /** If they are to be shaded, x and y of each such square in turn. */
  squares: Float64Array;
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
  /** A whole number to add to each value. It is 0 unless distances are too long for a number. */
  base: string;
  /** -1 where the piece never arrives, NaN where the distance was not measured. */
  values: Float64Array;
}

/** The options of `leaper maze` that settle how a file is read, by their names without dashes. */
export type Reading = Partial<Record<string, string>>;

export interface ReadRequest {
  options: Reading;
  maxSquares: number;
}

export interface LoadedMap extends MazeQuery {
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
  trial: Trial;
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

/** What holds on every square of the unbounded board. A missing answer is undecided. */
export interface Proof {
  trial: Trial;
  admissible?: boolean;
  consistent?: boolean;
  text: string;
  /** Why the formula is admissible, if it is. Indented lines are a table. */
  argument: string;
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
  trial: Trial;
  heuristics: string[];
  points: Measurement[];
  csv: string;
}

export interface Api {
  /** The solver is kept while `identity` stays the same, so only the ends may change under it. */
  solveMaze(request: MazeQuery & Run & { identity: string }): Answer;
  solveBoard(request: BoardQuery & Relative & Run): Answer;
  countMaze(request: MazeQuery & Shading): Routes;
  countBoard(request: BoardQuery & Relative & Shading): Routes;
  explain(request: BoardQuery): Explanation;
  distances(request: Piece & Relative & { patch: Patch }): Distances;
  readBytes(request: ReadRequest & { bytes: Uint8Array; name: string }): LoadedMap;
  readPixels(
    request: ReadRequest & { width: number; height: number; pixels: Uint8ClampedArray },
  ): LoadedMap;
  writeText(request: MazeQuery): string;
  generate(request: Recipe): LoadedMap;
  checkFormula(request: Trial): Verdict;
  proveFormula(request: Trial): Proof;
  experiment(request: Trial): Experiment;
}

/** Each gives typed text in its usual spelling, but for the last: a piece's own corner rule. */
export type Parser = "parseMoves" | "parseHeuristic" | "parsePlace" | "usualCorners";

/** The library's message, and the reading options that it names. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly options: string[] = [],
  ) {
    super(message);
  }
}

export type Method = keyof Api;
export type Request<M extends Method> = Parameters<Api[M]>[0];
export type Result<M extends Method> = ReturnType<Api[M]>;

export interface Call {
  code: WebAssembly.Module;
  method: Method;
  request: unknown;
}
export type Reply =
  | { result: unknown }
  | { error: string; options?: string[] }
  | { progress: number; soFar?: unknown };
