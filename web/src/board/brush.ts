import type { Square } from "../engine/api";
import { css, mix, type Palette } from "./palette";
import type { Raster } from "./raster";
import { clamp, HEXAGON_SCALE, type Viewport } from "./viewport";

export const FONT = "'Inter Variable', system-ui, sans-serif";
/** The most pixels by which a marker or a line reaches past its point. */
export const OVERHANG = 20;
/** From this many pixels a square, a marker keeps within its own, and a route may have dots. */
export const DETAILED_SCALE = 7;
const LEAST_SIGN_RADIUS = 5.5;
/** Its corners, in halves of a square across and thirds down. */
// prettier-ignore
const HEXAGON = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
const scratch = document.createElement("canvas");

export function markerRadius(scale: number): number {
  return scale < DETAILED_SCALE ? 8 : Math.min(scale / 2, 19);
}

/** Draws on a board in the coordinates of its squares. */
export class Brush {
  /** The canvas's pixels for each of the viewport's. */
  private readonly ratio: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly viewport: Viewport,
    readonly colours: Palette,
  ) {
    this.ratio = context.getTransform().a;
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
  }

  copy(source: HTMLCanvasElement): void {
    this.context.save();
    this.context.resetTransform();
    this.context.drawImage(source, 0, 0);
    this.context.restore();
  }

  squares(raster: Raster): void {
    const { context, viewport } = this;
    if (viewport.hexagons && viewport.scale >= HEXAGON_SCALE) {
      this.hexagons(raster);
      return;
    }
    const { x, y, columns, rows, stride } = raster.patch;
    if (scratch.width !== columns || scratch.height !== rows) {
      Object.assign(scratch, { width: columns, height: rows });
    }
    scratch.getContext("2d")?.putImageData(raster.toImage(), 0, 0);
    const size = viewport.scale * stride;
    context.save();
    context.translate(...viewport.pixel(x - 0.5, y - 0.5));
    context.scale(size, size * viewport.down);
    context.imageSmoothingEnabled = size * this.ratio < 2;
    context.drawImage(scratch, 0, 0);
    context.restore();
  }

  /** Fades in with the zoom. */
  gridLines(): void {
    const { context, viewport } = this;
    if (viewport.scale < DETAILED_SCALE || viewport.hexagons) return;
    const { left, right, low, high } = viewport.visible();
    const [x0, y0] = viewport.pixel(left - 0.5, low - 0.5);
    const [x1, y1] = viewport.pixel(right + 0.5, high + 0.5);
    const crisp = (at: number) => Math.round(at * this.ratio) / this.ratio;
    context.fillStyle = css(this.colours.ink);
    context.globalAlpha = clamp(viewport.scale / 300, 0.03, 0.08);
    for (let x = left; x <= right + 1; x++) {
      context.fillRect(crisp(viewport.pixel(x - 0.5, 0)[0]), y0, 1, y1 - y0);
    }
    for (let y = low; y <= high + 1; y++) {
      context.fillRect(x0, crisp(viewport.pixel(0, y - 0.5)[1]), x1 - x0, 1);
    }
    context.globalAlpha = 1;
  }

  /** A line through x,y pairs, with a dot on each if asked. A pair of NaNs lifts the pen. */
  route(
    path: ArrayLike<number>,
    { dots = false, faint = false, colour = this.colours.route, weight = 1 } = {},
  ): void {
    const { context, viewport } = this;
    const width = clamp(viewport.scale * 0.16 * weight, 1.5, 5 * weight);
    const line = new Path2D();
    const landings = new Path2D();
    let [lastX, lastY] = [NaN, NaN];
    for (let at = 0; at < path.length; at += 2) {
      const [x, y] = viewport.centre(path[at], path[at + 1]);
      // A line of many thousand pieces is slow to draw, and the shortest cannot be seen.
      if (Math.abs(x - lastX) + Math.abs(y - lastY) < 1 && at + 2 < path.length) continue;
      const hidden =
        Number.isNaN(lastX) || (this.sidesBeyond(x, y) & this.sidesBeyond(lastX, lastY)) !== 0;
      if (hidden) line.moveTo(x, y);
      else line.lineTo(x, y);
      [lastX, lastY] = [x, y];
      if (dots && this.sidesBeyond(x, y) === 0) {
        landings.moveTo(x, y);
        landings.arc(x, y, width * 1.5, 0, 2 * Math.PI);
      }
    }
    if (viewport.scale > 6 && !faint) this.stroke(line, this.colours.casing, width + 3);
    context.globalAlpha = faint ? 0.3 : 1;
    this.stroke(line, colour, width);
    context.globalAlpha = 1;
    context.fillStyle = css(colour);
    context.fill(landings);
  }

  /** With a `line`, it shrinks to stand at the left of the square's text, that far down. */
  marker({ x, y }: Square, colour: number, letter: string, line?: number): void {
    const { context, viewport } = this;
    const [centreX, centreY] =
      line === undefined
        ? viewport.centre(x, y)
        : viewport.centre(x - 0.33, y + line * viewport.down);
    if (this.sidesBeyond(centreX, centreY) !== 0) return;
    const radius = markerRadius(viewport.scale * (line === undefined ? 1 : 0.34));
    const casing = clamp((radius - 5) / 4, 0, 2);
    for (const [fill, inset] of [
      [this.colours.casing, 0],
      [colour, casing],
    ]) {
      context.beginPath();
      context.arc(centreX, centreY, radius - inset, 0, 2 * Math.PI);
      context.fillStyle = css(fill);
      context.fill();
    }
    context.font = `700 ${Math.max(radius, Math.min(9, radius * 1.6))}px ${FONT}`;
    context.fillStyle = css(this.colours.casing);
    context.fillText(letter, centreX, centreY + radius * 0.05);
  }

  /** However small the squares are, it stays large enough to read. */
  sign({ x, y }: Square, colour: number, label: string): void {
    const { context, viewport } = this;
    const radius = Math.max(viewport.scale * 0.36, LEAST_SIGN_RADIUS);
    const [centreX, centreY] = viewport.centre(x, y);
    const disc = new Path2D();
    disc.arc(centreX, centreY, radius, 0, 2 * Math.PI);
    if (2 * radius > viewport.scale) this.stroke(disc, this.colours.casing, 2);
    context.fillStyle = css(colour);
    context.fill(disc);
    context.font = `500 ${Math.round(radius * 1.67)}px ${FONT}`;
    context.fillStyle = css(this.colours.ink);
    context.fillText(label, centreX, centreY);
  }

  /** Thin walls: each is x and y of one end, and then of the other. */
  walls(ends: number[]): void {
    const { viewport } = this;
    const lines = new Path2D();
    for (let at = 0; at < ends.length; at += 4) {
      lines.moveTo(...viewport.pixel(ends[at], ends[at + 1]));
      lines.lineTo(...viewport.pixel(ends[at + 2], ends[at + 3]));
    }
    this.stroke(lines, this.colours.rock, clamp(viewport.scale / 8, 0.4, 5));
  }

  dot(x: number, y: number, colour: number, radius = 0.1): void {
    this.context.beginPath();
    this.context.arc(...this.viewport.centre(x, y), this.viewport.scale * radius, 0, 2 * Math.PI);
    this.context.fillStyle = css(colour);
    this.context.fill();
  }

  outline({ x, y }: Square, colour: number, width = 2): void {
    const [centreX, centreY] = this.viewport.centre(x, y);
    if (this.sidesBeyond(centreX, centreY, this.viewport.scale) !== 0) return;
    const size = Math.max(this.viewport.scale, 7);
    const box = new Path2D();
    box.roundRect(centreX - size / 2, centreY - size / 2, size, size, 2);
    this.stroke(box, colour, width);
  }

  /** `size` is in squares, and x and y need not be whole. */
  text(text: string, x: number, y: number, size: number, opacity = 0.75): void {
    const { context, viewport } = this;
    context.font = `500 ${Math.round(size * viewport.scale)}px ${FONT}`;
    context.fillStyle = css(this.colours.ink);
    context.globalAlpha = opacity;
    context.fillText(text, ...viewport.centre(x, y), viewport.scale * 0.92);
    context.globalAlpha = 1;
  }

  eachVisible(visit: (x: number, y: number) => void): void {
    const { left, right, low, high } = this.viewport.visible();
    for (let y = low; y <= high; y++) for (let x = left; x <= right; x++) visit(x, y);
  }

  private hexagons({ patch, colours }: Raster): void {
    const { context, viewport } = this;
    const [across, down] = [viewport.scale / 2, viewport.scale / 3];
    context.lineWidth = 1;
    context.strokeStyle = css(mix(this.colours.road, this.colours.ink, 0.14));
    colours.forEach((colour, index) => {
      const [column, row] = [index % patch.columns, Math.floor(index / patch.columns)];
      const [x, y] = viewport.centre(patch.x + column, patch.y + row);
      context.beginPath();
      for (const [dx, dy] of HEXAGON) context.lineTo(x + dx * across, y + dy * down);
      context.closePath();
      context.fillStyle = css(colour);
      context.fill();
      context.stroke();
    });
  }

  /** A bit for each edge of the board that a pixel lies well outside. */
  private sidesBeyond(x: number, y: number, margin = OVERHANG): number {
    const { width, height } = this.viewport;
    const across = Number(x < -margin) | (Number(x > width + margin) << 1);
    return across | (Number(y < -margin) << 2) | (Number(y > height + margin) << 3);
  }

  private stroke(path: Path2D, colour: number, width: number): void {
    this.context.strokeStyle = css(colour);
    this.context.lineWidth = width;
    this.context.stroke(path);
  }
}
