import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP_FRAME = 1;

/** A GIF that loops. Each frame holds only the pixels that changed, in colours of its own. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private shown?: Uint32Array;

  add({ data, width, height }: ImageData, seconds: number): void {
    const pixels = new Uint32Array(data.buffer);
    const { shown } = this;
    // A palette needs at least one colour, so the first pixel always counts as changed.
    const changed = [0];
    for (let at = 1; at < pixels.length; at++) if (pixels[at] !== shown?.[at]) changed.push(at);

    const rgba = new Uint8Array(Uint32Array.from(changed, (at) => pixels[at]).buffer);
    const colours = quantize(rgba, 255);
    const indexes = new Uint8Array(pixels.length).fill(colours.length);
    applyPalette(rgba, colours).forEach((index, nth) => (indexes[changed[nth]] = index));
    this.encoder.writeFrame(indexes, width, height, {
      palette: [...colours, [0, 0, 0]],
      delay: 1000 * seconds,
      transparent: shown !== undefined,
      transparentIndex: colours.length,
      dispose: KEEP_FRAME,
    });
    this.shown = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
