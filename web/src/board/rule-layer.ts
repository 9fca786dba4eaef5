// What the rules add to a maze's picture: signs, spreading magma, and the piece in its race.

import type { Answer, Square, Terrain } from "../engine/api";
import { magmaTimes, move } from "../state/magma";
import { rules, signSquares } from "../state/maze";
import { signOf } from "../state/signs";
import type { Brush } from "./brush";
import { mix } from "./palette";
import { indexIn, type Raster } from "./raster";
import { within } from "./viewport";

/** With more than this, small signs would hide the map, so only their squares' colours show. */
const MOST_ENLARGED_SIGNS = 300;
const LETTERED_SCALE = 11;

export function tintMagma(brush: Brush, raster: Raster, { width, cells }: Terrain): void {
  const times = magmaTimes.value;
  if (times?.length !== cells.length) return;
  const { x, y, columns, rows, stride } = raster.patch;
  for (let row = y; row < y + rows * stride; row += stride) {
    for (let column = x; column < x + columns * stride; column += stride) {
      const time = times[row * width + column];
      const index = indexIn(raster.patch, column, row);
      if (time > 0 && time <= move.value) {
        raster.colours[index] = mix(raster.colours[index], brush.colours.magma, 0.55);
      }
    }
  }
}

/** Over the route, which would hide them. */
export function drawSigns(brush: Brush, { cells, width }: Terrain): void {
  const visible = brush.viewport.visible();
  const inView = signSquares.value
    .map((index) => ({ x: index % width, y: Math.floor(index / width), cell: cells[index] }))
    .filter((square) => within(visible, square));
  if (brush.viewport.scale < LETTERED_SCALE && inView.length > MOST_ENLARGED_SIGNS) return;
  for (const square of inView) {
    const { kinds, label } = signOf(square.cell, rules.value);
    brush.sign(square, brush.colours[kinds[0]], label);
  }
}

/** The move after which spreading magma covers a square, if it is shown to have done so. */
export function coveredSince(index: number): number | undefined {
  const time = magmaTimes.value?.[index] ?? -1;
  return time > 0 && time <= move.value ? time : undefined;
}

/** Where the piece stands after the move that the magma is shown at, unless that is the last. */
export function pieceMidway({ from, legs }: Answer): Square | undefined {
  let { x, y } = from;
  let left = move.value;
  for (let at = 0; magmaTimes.value && at < legs.length; at += 3) {
    const taken = Math.min(left, legs[at + 2]);
    [x, y, left] = [x + taken * legs[at], y + taken * legs[at + 1], left - taken];
    if (taken < legs[at + 2]) return { x, y };
  }
  return undefined;
}
