// One picture of the panes as they now stand: side by side, each under its name and figures.

import { Brush, FONT } from "../board/brush";
import { css, palette } from "../board/palette";
import type { Surface } from "../board/surface";
import type { Viewport } from "../board/viewport";

/** In the file's pixels. */
const [MAX_WIDTH, MAX_HEIGHT] = [1280, 800];
/** In the page's pixels. */
const [CAPTION_WIDTH, CAPTION_HEIGHT, INDENT, GAP] = [300, 46, 12, 8];

export interface Subject {
  surface: Surface;
  /** Two lines, of which the first is bold. */
  caption: () => [string, string];
}

export class Frame {
  private readonly context: CanvasRenderingContext2D;
  private readonly viewport: Viewport;

  constructor(
    private readonly subjects: Subject[],
    shown: Viewport,
  ) {
    const viewport = (this.viewport = shown.cropped(CAPTION_WIDTH));
    const width = subjects.length * (viewport.width + GAP) - GAP;
    const height = CAPTION_HEIGHT + viewport.height;
    const ratio = Math.min(devicePixelRatio, MAX_WIDTH / width, MAX_HEIGHT / height);
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser cannot draw the animation");
    context.scale(ratio, ratio);
    this.context = context;
  }

  draw(): ImageData {
    const { context, viewport } = this;
    const { width, height } = context.canvas;
    context.save();
    context.resetTransform();
    context.fillStyle = css(palette.value.casing);
    context.fillRect(0, 0, width, height);
    context.restore();
    this.subjects.forEach((subject, index) => {
      context.save();
      context.translate(index * (viewport.width + GAP), 0);
      this.drawCaption(subject.caption());
      context.translate(0, CAPTION_HEIGHT);
      this.drawBoard(subject.surface);
      context.restore();
    });
    return context.getImageData(0, 0, width, height);
  }

  private drawCaption([title, figures]: [string, string]): void {
    const { context } = this;
    const room = this.viewport.width - 2 * INDENT;
    context.fillStyle = css(palette.value.ink);
    context.font = `600 14px ${FONT}`;
    context.fillText(title, INDENT, 19, room);
    context.font = `13px ${FONT}`;
    context.fillText(figures, INDENT, 37, room);
  }

  private drawBoard(surface: Surface): void {
    const { context, viewport } = this;
    const board = new Path2D();
    board.rect(0, 0, viewport.width, viewport.height);
    context.clip(board);
    context.fillStyle = css(palette.value.margin);
    context.fill(board);
    const brush = new Brush(context, viewport, palette.value);
    surface.drawGround(brush);
    surface.drawOver(brush);
  }
}
