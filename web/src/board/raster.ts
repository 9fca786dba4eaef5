import type { Patch } from "../engine/api";

/** One colour for each square of a patch. Filling it is far quicker than drawing each square. */
export class Raster {
  readonly colours: Int32Array;

  constructor(readonly patch: Patch) {
    this.colours = new Int32Array(patch.columns * patch.rows);
  }

  fill(colourOf: (x: number, y: number) => number): void {
    const { x, y, columns, rows, stride } = this.patch;
    for (let row = 0, index = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        this.colours[index++] = colourOf(x + column * stride, y + row * stride);
      }
    }
  }

  toImage(): ImageData {
    const { colours } = this;
    const image = new ImageData(this.patch.columns, this.patch.rows);
    const pixels = new DataView(image.data.buffer);
    for (let index = 0; index < colours.length; index++) {
      pixels.setInt32(4 * index, (colours[index] << 8) | 255);
    }
    return image;
  }
}

/** The sample that stands for a square, or -1 outside the patch. */
export function indexIn(patch: Patch, x: number, y: number): number {
  const column = Math.floor((x - patch.x) / patch.stride);
  const row = Math.floor((y - patch.y) / patch.stride);
  const inside = column >= 0 && column < patch.columns && row >= 0 && row < patch.rows;
  return inside ? row * patch.columns + column : -1;
}
