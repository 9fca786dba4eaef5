// Draws and edits the walls that stand between a maze's cells.

import { type Square, type Terrain, WALL_BELOW, WALL_RIGHT } from "../engine/api";
import { terrain } from "../state/maze";
import { edit } from "../state/scene";
import type { Brush } from "./brush";

/** With fewer pixels a square, lines would be slow to draw and could not be told apart. */
export const LINED_SCALE = 2;

export function drawThinWalls(brush: Brush, { width, height, walls }: Terrain): void {
  if (!walls) return;
  const [right, low] = [width - 0.5, height - 0.5];
  // prettier-ignore
  const ends = [-0.5, -0.5, right, -0.5, right, -0.5, right, low, right, low, -0.5, low, -0.5, low, -0.5, -0.5];
  if (brush.viewport.scale >= LINED_SCALE) {
    brush.eachVisible((x, y) => {
      const sides = walls[y * width + x];
      if (sides & WALL_RIGHT) ends.push(x + 0.5, y - 0.5, x + 0.5, y + 0.5);
      if (sides & WALL_BELOW) ends.push(x - 0.5, y + 0.5, x + 0.5, y + 0.5);
    });
  }
  brush.walls(ends);
}

/** The sides of a square that it shares with another, of those to its right and below. */
function innerSides({ width, height }: Terrain, { x, y }: Square): number {
  if (x < 0 || y < 0) return 0;
  return (x + 1 < width ? WALL_RIGHT : 0) | (y + 1 < height ? WALL_BELOW : 0);
}

const sidesAt = ({ width, walls }: Terrain, { x, y }: Square) => walls?.[y * width + x] ?? 0;

/** For example ["walls left, below"]. */
export function describeThinWalls(map: Terrain, { x, y }: Square): string[] {
  const sides = Object.entries({
    left: x > 0 && sidesAt(map, { x: x - 1, y }) & WALL_RIGHT,
    right: sidesAt(map, { x, y }) & WALL_RIGHT,
    above: y > 0 && sidesAt(map, { x, y: y - 1 }) & WALL_BELOW,
    below: sidesAt(map, { x, y }) & WALL_BELOW,
  }).flatMap(([name, hasWall]) => (hasWall ? [name] : []));
  return sides.length > 0 ? [`wall ${sides.join(", ")}`] : [];
}

function changeWalls(squares: Square[], change: (sides: number) => number): void {
  const map = terrain.value;
  const next = (square: Square) => change(sidesAt(map, square)) & innerSides(map, square);
  const changed = squares.filter(
    (square) => innerSides(map, square) !== 0 && next(square) !== sidesAt(map, square),
  );
  if (!map.walls || changed.length === 0) return;
  const walls = map.walls.slice();
  for (const square of changed) walls[square.y * map.width + square.x] = next(square);
  edit("maze", { map: { ...map, walls } });
}

/**
 * A stroke runs along the line that is nearest to its first point, and removes walls if it begins
 * on one. The keyboard has no point, so it takes a square's right and lower walls through each state.
 */
export function wallStroke(from: Square, point?: Square): (squares: Square[]) => void {
  if (!point) {
    const inner = innerSides(terrain.value, from);
    return (squares) => changeWalls(squares, (sides) => (sides | ~inner) + 1);
  }
  const isUpright = Math.abs(point.x - from.x) > Math.abs(point.y - from.y);
  const side = isUpright ? WALL_RIGHT : WALL_BELOW;
  const onLine = ({ x, y }: Square) =>
    isUpright ? { x: Math.floor(point.x), y } : { x, y: Math.floor(point.y) };
  const removes = (sidesAt(terrain.value, onLine(from)) & side) !== 0;
  return (squares) =>
    changeWalls(squares.map(onLine), (sides) => (removes ? sides & ~side : sides | side));
}
