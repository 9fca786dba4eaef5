// What the maze and the knight's board both draw over their ground: a search, as far as it has got.

import type { Square } from "../engine/api";
import { count, short } from "../format";
import { step } from "../state/playback";
import { shadedSquares } from "../state/routes";
import type { Pane } from "../state/searches";
import { type Brush, DETAILED_SCALE } from "./brush";
import { routeInView } from "./legs";
import { EXPANDED_COVER, mix } from "./palette";
import { indexIn, type Raster } from "./raster";
import type { End } from "./surface";
import { same } from "./viewport";

/** From this many pixels a square, g, h and f are written on it. */
export const LABELLED_SCALE = 44;

/** In squares, between the lines of g, h and f. */
const LINE = 0.28;

/** The most that a description lists. */
const EARLIER_VISITS = 3;

const UNSEEN = 0;
const FRONTIER = 1;
const EXPANDED = 2;

/** Colours the frontier and the expanded squares. */
export function tintSearch({ colours }: Brush, raster: Raster, pane: Pane): void {
  const trace = pane.trace.value;
  if (!trace) return;
  const states = new Uint8Array(raster.colours.length);
  trace.replay(step.value, (x, y, expanded) => {
    const index = indexIn(raster.patch, x, y);
    if (index >= 0) states[index] = expanded ? EXPANDED : FRONTIER;
  });
  for (let index = 0; index < states.length; index++) {
    if (states[index] === UNSEEN) continue;
    raster.colours[index] =
      states[index] === FRONTIER
        ? colours.frontier
        : mix(raster.colours[index], colours.expanded, EXPANDED_COVER);
  }
}

/** Colours the squares that lie on a cheapest route, if the user has asked for that. */
export function tintRoutes({ colours }: Brush, raster: Raster): void {
  const squares = shadedSquares.value;
  for (let at = 0; squares && at < squares.length; at += 2) {
    const index = indexIn(raster.patch, squares[at], squares[at + 1]);
    if (index >= 0) raster.colours[index] = colours.onRoutes;
  }
}

function labelNodes(brush: Brush, pane: Pane): void {
  const trace = pane.trace.value;
  if (!trace || brush.viewport.scale < LABELLED_SCALE) return;
  const patch = brush.viewport.patch(1);
  const latest = new Map<number, number>();
  trace.replay(step.value, (x, y, _, at) => {
    const index = indexIn(patch, x, y);
    if (index >= 0) latest.set(index, at);
  });
  const line = LINE * brush.viewport.down;
  for (const at of latest.values()) {
    const { x, y, g, h } = trace.node(at);
    brush.text(`g ${short(g)}`, x, y - line, 0.2);
    brush.text(`h ${short(h)}`, x, y, 0.2);
    brush.text(`f ${short(g + h)}`, x, y + line, 0.22, 1);
  }
}

/** A route at any angle, with a dot on each bend. */
export function drawLine(
  brush: Brush,
  pane: Pane,
  style?: { colour: number; weight: number },
): void {
  const line = pane.answer.value?.line;
  if (line) brush.route(line, { ...style, dots: brush.viewport.scale >= DETAILED_SCALE });
}

/** The route once the search is over; until then, the way to the square being expanded. */
export function drawSearch(
  brush: Brush,
  pane: Pane,
  ends: Record<End, Square[]>,
  leaps: boolean,
  overRoute?: () => void,
): void {
  const trace = pane.trace.value;
  const faint = trace !== undefined && brush.viewport.scale >= LABELLED_SCALE;
  if (trace && step.value < trace.steps) {
    const branch = trace.branch(step.value);
    brush.route(branch, { faint });
    if (branch.length > 0) brush.outline({ x: branch[0], y: branch[1] }, brush.colours.route);
  } else if (pane.answer.value?.line) {
    drawLine(brush, pane);
  } else if (pane.answer.value) {
    const dots = leaps && !faint && brush.viewport.scale >= DETAILED_SCALE;
    brush.route(routeInView(pane.answer.value, brush.viewport, dots || brush.viewport.hexagons), {
      dots,
      faint,
    });
  }
  overRoute?.();
  labelNodes(brush, pane);
  // Among the figures, each marker takes the line that is only "g 0" or "h 0".
  const [startLine, goalLine] = faint ? [-LINE, 0] : [];
  for (const start of ends.start) brush.marker(start, brush.colours.start, "S", startLine);
  for (const goal of ends.goal) brush.marker(goal, brush.colours.goal, "E", goalLine);
}

/** For example ["start", "expanded", "g 0 + h 4 = f 4"]. */
export function describeSearch(pane: Pane, ends: Record<End, Square[]>, square: Square): string[] {
  const words = (["start", "goal"] as const).filter((end) =>
    ends[end].some((marker) => same(marker, square)),
  );
  const events = pane.trace.value?.eventsOn(square, step.value) ?? [];
  const node = events.at(-1);
  if (!node) return words;
  const sum = `g ${short(node.g)} + h ${short(node.h)} = f ${short(node.g + node.h)}`;
  // Under rules a square may be reached in several states, and some methods come back to one.
  const earlier = events.slice(0, -1).filter(({ expanded }) => expanded);
  const costs = earlier.slice(0, EARLIER_VISITS).map(({ g }) => short(g));
  if (earlier.length > EARLIER_VISITS) costs.push(`${count(earlier.length - EARLIER_VISITS)} more`);
  const before = earlier.length > 0 ? [`expanded before at g ${costs.join(", ")}`] : [];
  return [...words, node.expanded ? "expanded" : "frontier", sum, ...before];
}
