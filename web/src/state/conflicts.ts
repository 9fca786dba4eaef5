// Why a choice cannot work with the others, in a few words. The library has the last word: what
// these let through, it refuses with a message.

import type { Search } from "../engine/api";
import { hasEqualCosts, hasFreeSquares, hasRules, hasThinWalls, isAnyAngle, rules } from "./maze";
import { knight, maze, tab } from "./scene";
import type { SignKind } from "./signs";

export const isLeaper = (moves: string): boolean =>
  !/^(rook|bishop|queen|hex|steps|sixteen|any)/.test(moves);
export const hasCornerRule = (moves: string): boolean => isLeaper(moves) || moves === "sixteen";
const isRider = (moves: string): boolean => ["rook", "bishop", "queen"].includes(moves);
const isLongLeaper = (moves: string) => ["knight", "camel", "zebra", "giraffe"].includes(moves);
const obeysArrows = (moves: string) => !(isRider(moves) || isLongLeaper(moves) || moves === "hex");
const outrunsMagma = (moves: string) => !(isRider(moves) || moves === "hex");

const NOT_AT_ANY_ANGLE = "not at any angle";

function whyNotStraightLines(): string | undefined {
  if (hasThinWalls.value) return "not among thin walls";
  if (hasRules.value) return "not with signs or rules";
  if (hasEqualCosts.value) return undefined;
  return hasFreeSquares.value ? "not with a cost of 0" : "not with costly ground";
}

/** For the route at any angle that is drawn beside the piece's. */
export function whyNotAnyAngle(): string | undefined {
  return maze.value.moves === "hex" ? "not on hexagons" : whyNotStraightLines();
}

export function whyNotPiece(moves: string): string | undefined {
  if (moves === "any") return whyNotStraightLines();
  const { oneWay, slide, turns, wrap } = rules.value;
  if (hasThinWalls.value && moves !== "orthogonal") return "not among thin walls";
  if (maze.value.spread && !outrunsMagma(moves)) return "not while magma spreads";
  if (oneWay && !obeysArrows(moves)) return "not with one-way signs";
  if (slide && isRider(moves)) return "not with sliding";
  if (turns && (moves === "hex" || isLongLeaper(moves))) return "not with a cost for turns";
  if (wrap && moves === "hex" && maze.value.map.height % 2 === 1) return "needs even rows to wrap";
  return undefined;
}

export function whyNotSpread(): string | undefined {
  const { moves } = maze.value;
  if (isAnyAngle.value) return NOT_AT_ANY_ANGLE;
  if (!outrunsMagma(moves)) return moves === "hex" ? "not on hexagons" : `not for the ${moves}`;
  if (rules.value.slide) return "not with sliding";
  return rules.value.breaks > 0 ? "not while rock can be broken" : undefined;
}

export function whyNotSign(kind: SignKind): string | undefined {
  if (isAnyAngle.value) return NOT_AT_ANY_ANGLE;
  if (rules.value.slide && kind !== "portal") return "not with sliding";
  return kind === "one-way" && !obeysArrows(maze.value.moves) ? "not for this piece" : undefined;
}

const isOnMaze = () => tab.value === "maze";
const movesInView = () => (isOnMaze() ? maze : knight).value.moves;

/** The search at any angle is the only one of its kind, and takes no steps from square to square. */
export const isStepless = (): boolean => movesInView() === "any";

/** For what only a leaper on a plain map or board can have, such as a formula. */
export function whyNotPlain(): string | undefined {
  if (isOnMaze() && hasRules.value) return "not with signs or rules";
  return isLeaper(movesInView()) ? undefined : "not for this piece";
}

export function whyNotAlgorithm(algorithm: Search["algorithm"]): string | undefined {
  const moves = movesInView();
  if (isStepless() && algorithm !== "auto") return NOT_AT_ANY_ANGLE;
  const hasCosts = isOnMaze() && !hasEqualCosts.value;
  if (algorithm === "bfs" && (hasCosts || ["octile", "sixteen"].includes(moves)))
    return "moves differ in cost";
  if (["dfs", "greedy", "idastar", "bidirectional"].includes(algorithm)) return whyNotPlain();
  if (algorithm !== "jps") return undefined;
  if (moves !== "octile") return "needs octile moves";
  if (maze.value.corners !== "none") return "cannot cut corners";
  return hasCosts ? "needs equal costs" : whyNotPlain();
}
