import { computed } from "@preact/signals";
import { FREE, MAGMA, ROAD, ROCK, type Square, type Terrain } from "../engine/api";
import { atAnyAngle } from "../state/any-angle";
import { goals, rules, terrain } from "../state/maze";
import { edit, maze, paintedCost } from "../state/scene";
import type { Pane } from "../state/searches";
import { isGround, isSign, nameOfSign, signOf } from "../state/signs";
import { mazeToolInUse, paintedSign } from "../state/tools";
import { views } from "../state/views";
import type { Brush } from "./brush";
import { costColour, mix } from "./palette";
import { Raster } from "./raster";
import { coveredSince, drawSigns, pieceMidway, tintMagma } from "./rule-layer";
import {
  describeSearch,
  drawLine,
  drawSearch,
  LABELLED_SCALE,
  tintRoutes,
  tintSearch,
} from "./search-layer";
import type { End, Marker, Surface } from "./surface";
import { describeThinWalls, drawThinWalls, LINED_SCALE, wallStroke } from "./thin-walls";
import { type Box, same, within } from "./viewport";

const DOTTED_SCALE = 9;

const isHex = computed(() => maze.value.moves === "hex");
const cellAt = (map: Terrain, { x, y }: Square) => map.cells[y * map.width + x];

function nameOf(cell: number): string {
  if (isSign(cell)) return nameOfSign(signOf(cell, rules.value));
  if (cell === FREE) return "costs 0";
  if (cell === ROCK) return "rock";
  if (cell === MAGMA) return "magma";
  return cell === ROAD ? "road" : `costs ${cell}`;
}

function groundOf({ colours, viewport }: Brush, { cells, width, walls }: Terrain): Raster {
  // Walls as fine as a line would swamp the route at full strength.
  const rock = mix(colours.rock, colours.road, viewport.scale < 4 ? 0.4 : 0);
  const shadedWalls = viewport.scale < LINED_SCALE ? walls : undefined;
  const walled = mix(colours.rock, colours.road, 0.7);
  return Raster.of(viewport, (x, y) => {
    const cell = cells[y * width + x];
    if (cell === ROAD && shadedWalls?.[y * width + x]) return walled;
    if (cell === ROAD) return colours.road;
    if (cell === ROCK) return rock;
    if (cell > 0) return costColour(colours, cell);
    if (cell === FREE) return costColour(colours, 0);
    return colours[isSign(cell) ? signOf(cell, rules.value).kinds[0] : "magma"];
  });
}

/** The last start and the last goal stay. */
function eraseMarkers(squares: Square[]): void {
  for (const ends of ["starts", "goals"] as const) {
    const all = maze.value[ends];
    const left = all.filter((marker) => !squares.some((square) => same(marker, square)));
    if (left.length < all.length && all.length > 1) {
      edit("maze", { [ends]: left.length > 0 ? left : all.slice(-1) });
    }
  }
}

export class MazeSurface implements Surface {
  readonly label = "Maze";
  readonly hint = "Draw on the map, and drag S and E.";
  readonly view = views.maze;
  readonly down = 1;
  /** Kept while a search plays, as it takes a look at every square in view. */
  private ground?: { inputs: unknown[]; raster: Raster };

  constructor(private readonly pane: Pane) {}

  extent(): Box {
    const { width, height } = terrain.value;
    return { left: 0, right: width - 1, low: 0, high: height - 1 };
  }

  hasHexagons(): boolean {
    return isHex.value;
  }

  markers(): Record<End, Square[]> {
    return { start: maze.value.starts, goal: goals.value };
  }

  drawGround(brush: Brush): void {
    const { cells, width } = terrain.value;
    const { colours } = brush;
    const inputs = [terrain.value, rules.value, colours, brush.viewport];
    if (!this.ground?.inputs.every((input, index) => input === inputs[index])) {
      this.ground = { inputs, raster: groundOf(brush, terrain.value) };
    }
    const raster = this.ground.raster.copy();
    tintSearch(brush, raster, this.pane);
    tintRoutes(brush, raster);
    tintMagma(brush, raster, terrain.value);
    brush.squares(raster);
    brush.gridLines();
    drawThinWalls(brush, terrain.value);
    if (brush.viewport.scale >= DOTTED_SCALE) {
      // Costly ground must show through the search's colours.
      const shift = brush.viewport.scale >= LABELLED_SCALE ? 0.37 : 0;
      brush.eachVisible((x, y) => {
        if (cells[y * width + x] > ROAD) brush.dot(x + shift, y - shift, colours.costly);
      });
    }
  }

  drawOver(brush: Brush): void {
    const leaps = !["orthogonal", "octile", "king", "hex"].includes(maze.value.moves);
    drawSearch(brush, this.pane, this.markers(), leaps, () => {
      drawLine(brush, atAnyAngle, { colour: brush.colours.anyAngle, weight: 0.6 });
      drawSigns(brush, terrain.value);
    });
    const piece = this.pane.answer.value && pieceMidway(this.pane.answer.value);
    if (piece) brush.outline(piece, brush.colours.route, 3);
  }

  describe(square: Square): string[] {
    const map = terrain.value;
    const since = coveredSince(square.y * map.width + square.x);
    return [
      `${square.x},${square.y}`,
      since ? `magma since move ${since}` : nameOf(cellAt(map, square)),
      ...describeThinWalls(map, square),
      ...describeSearch(this.pane, this.markers(), square),
    ];
  }

  approach(end: End): Square {
    return this.markers()[end][0];
  }

  /** A marker skips the walls that it is dragged over, and others of its kind. */
  place({ end, index }: Marker, square: Square): void {
    const now = this.markers()[end];
    if (index < 0) return;
    if (!isGround(cellAt(maze.value.map, square)) || now.some((other) => same(other, square)))
      return;
    edit("maze", { [end === "start" ? "starts" : "goals"]: now.with(index, square) });
  }

  /** A stroke that begins on its own kind of ground erases. */
  stroke(from: Square, point?: Square): ((squares: Square[]) => void) | undefined {
    const tool = mazeToolInUse.value;
    if (tool === "pan" || !within(this.extent(), from)) return undefined;
    if (tool === "wall") return wallStroke(from, point);
    const chosen = {
      rock: ROCK,
      magma: MAGMA,
      costly: paintedCost.value === 0 ? FREE : paintedCost.value,
      sign: paintedSign.value,
      erase: ROAD,
    }[tool];
    const paint = cellAt(maze.value.map, from) === chosen ? ROAD : chosen;
    return (squares) => {
      if (tool === "erase") eraseMarkers(squares);
      const { map, starts } = maze.value;
      const buries = (square: Square) =>
        !isGround(paint) && [...starts, ...goals.value].some((marker) => same(marker, square));
      const changed = squares.filter((square) => cellAt(map, square) !== paint && !buries(square));
      if (changed.length === 0) return;
      const cells = map.cells.slice();
      for (const { x, y } of changed) cells[y * map.width + x] = paint;
      edit("maze", { map: { ...map, cells } });
    };
  }
}
