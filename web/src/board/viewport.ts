// Between squares and the pixels of a board on the screen.

import type { Patch, Square } from "../engine/api";

/** The point at the board's centre, where square x spans x ± 0.5, and the pixels a square. */
export interface Camera extends Square {
  scale: number;
}

/** Squares, all four bounds included. */
export interface Box {
  left: number;
  right: number;
  low: number;
  high: number;
}

export type Pixel = [x: number, y: number];

const MIN_SCALE = 1e-9;
const MAX_SCALE = 160;
const MARGIN = 12;
/** Smaller hexagons are drawn as squares. */
export const HEXAGON_SCALE = 7;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const same = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y;

export function within({ left, right, low, high }: Box, { x, y }: Square): boolean {
  return x >= left && x <= right && y >= low && y <= high;
}

export function nearestIn(box: Box, { x, y }: Square): Square {
  return { x: clamp(x, box.left, box.right), y: clamp(y, box.low, box.high) };
}

export function fitted({ left, right, low, high }: Box, width: number, height: number): Camera {
  const scale = Math.min(
    (width - 2 * MARGIN) / (right - left + 1),
    (height - 2 * MARGIN) / (high - low + 1),
  );
  // With a whole number of pixels a square, grid lines are evenly spaced.
  const even = scale > 12 ? Math.floor(scale) : scale;
  return { x: (left + right) / 2, y: (low + high) / 2, scale: clamp(even, MIN_SCALE, 96) };
}

export class Viewport {
  readonly scale: number;

  constructor(
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
    /** 1 where y grows down the screen, as on a map; -1 where it grows up, as in chess. */
    readonly down: 1 | -1,
    readonly extent: Box,
    /** Whether odd rows lie half a square to the right of even ones. */
    readonly hexagons = false,
  ) {
    this.scale = camera.scale;
  }

  pixel(x: number, y: number): Pixel {
    return [
      this.width / 2 + (x - this.camera.x) * this.scale,
      this.height / 2 + (y - this.camera.y) * this.scale * this.down,
    ];
  }

  /** The same, for what stands on a square. */
  centre(x: number, y: number): Pixel {
    return this.pixel(x + this.shift(Math.round(y)), y);
  }

  squareAt(pixel: Pixel): Square {
    const { x, y } = this.pointAt(pixel);
    const row = Math.floor(y + 0.5);
    return { x: Math.floor(x - this.shift(row) + 0.5), y: row };
  }

  /** The squares of the board that show, in whole or in part. */
  visible(): Box {
    const [a, b] = [this.squareAt([0, 0]), this.squareAt([this.width, this.height])];
    return {
      left: Math.max(a.x - Number(this.hexagons), this.extent.left),
      right: Math.min(b.x + Number(this.hexagons), this.extent.right),
      low: Math.max(Math.min(a.y, b.y), this.extent.low),
      high: Math.min(Math.max(a.y, b.y), this.extent.high),
    };
  }

  /** The visible squares, thinned out until each stands for at least `pixels` pixels. */
  patch(pixels: number): Patch {
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(pixels / this.scale)));
    const { left, right, low, high } = this.visible();
    const [x, y] = [Math.floor(left / stride) * stride, Math.floor(low / stride) * stride];
    const count = (span: number) => Math.max(1, Math.floor(span / stride) + 1);
    return { x, y, stride, columns: count(right - x), rows: count(high - y) };
  }

  /** The camera that zooms by a factor and brings the point under one pixel to another. */
  moved(from: Pixel, to: Pixel, factor = 1): Camera {
    const held = this.pointAt(from);
    const smallest = Math.max(MIN_SCALE, fitted(this.extent, this.width, this.height).scale / 3);
    const scale = clamp(this.scale * factor, smallest, MAX_SCALE);
    const centre = {
      x: held.x - (to[0] - this.width / 2) / scale,
      y: held.y - ((to[1] - this.height / 2) / scale) * this.down,
    };
    return { ...nearestIn(this.extent, centre), scale };
  }

  zoomed(factor: number): Camera {
    const centre: Pixel = [this.width / 2, this.height / 2];
    return this.moved(centre, centre, factor);
  }

  /** Without the empty space round a map, as far as that leaves it `leastWidth` pixels wide. */
  cropped(leastWidth: number): Viewport {
    const { left, right, low, high } = this.extent;
    const [x0, y0] = this.pixel(left - 0.5, low - 0.5);
    const [x1, y1] = this.pixel(right + 0.5, high + 0.5);
    const span = (from: number, to: number, margin: number, size: number) =>
      [from - margin, to + margin].map((edge) => clamp(Math.round(edge), 0, size));
    const beside = Math.max(MARGIN - this.shift(0) * this.scale, (leastWidth - (x1 - x0)) / 2);
    const [first, last] = span(x0, x1, beside, this.width);
    const [top, bottom] = span(Math.min(y0, y1), Math.max(y0, y1), MARGIN, this.height);
    const camera = { ...this.pointAt([(first + last) / 2, (top + bottom) / 2]), scale: this.scale };
    return new Viewport(camera, last - first, bottom - top, this.down, this.extent, this.hexagons);
  }

  private shift(row: number): number {
    if (!this.hexagons || this.scale < HEXAGON_SCALE) return 0;
    return row % 2 === 0 ? -0.25 : 0.25;
  }

  /** In squares, and not rounded to one. */
  pointAt([x, y]: Pixel): Square {
    return {
      x: this.camera.x + (x - this.width / 2) / this.scale,
      y: this.camera.y + ((y - this.height / 2) / this.scale) * this.down,
    };
  }
}
