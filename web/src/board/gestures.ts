// Mouse, pen and touch on a board: one pointer drags, paints or pans, and two pinch.

import { batch } from "@preact/signals";
import type { Square } from "../engine/api";
import { beginDrag, endDrag } from "../state/scene";
import { enterToolFields } from "../state/typing";
import { markerRadius } from "./brush";
import { applyTool, type Marker, type Surface } from "./surface";
import { nearestIn, type Pixel, same, type Viewport, within } from "./viewport";

/** A press that strays less than this many pixels is a tap. */
const TAP_SLACK = 6;
/** A finger drags a marker from this many pixels away. */
const FINGER_REACH = 20;
/** With fewer pixels a square a drag pans, as a stroke would cross too many squares. */
const LEAST_STROKE_SCALE = 0.1;

const apart = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = (a: Pixel, b: Pixel): Pixel => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** The squares after `from` up to `to`, each beside the last, so that a wall has no leaks. */
function squaresBetween(from: Square, to: Square): Square[] {
  const [across, along] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const squares: Square[] = [];
  for (let [i, j] = [0, 0]; i < across || j < along;) {
    if ((i + 0.5) * along < (j + 0.5) * across) i++;
    else j++;
    squares.push({
      x: from.x + i * Math.sign(to.x - from.x),
      y: from.y + j * Math.sign(to.y - from.y),
    });
  }
  return squares;
}

export class Gestures {
  private readonly pointers = new Map<number, Pixel>();
  private drag?: (to: Square) => void;
  /** A press that has not moved yet, and the marker that it will drag if it does. */
  private pressed?: { pixel: Pixel; marker?: Marker };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly surface: Surface,
    private readonly viewport: () => Viewport,
  ) {}

  /** Returns the function that stops listening. */
  listen(): () => void {
    const stop = new AbortController();
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ) => {
      const batched = (event: HTMLElementEventMap[Type]) => batch(() => handle(event));
      this.canvas.addEventListener(type, batched, { signal: stop.signal, passive: false });
    };
    on("pointerdown", this.press);
    on("pointermove", this.move);
    on("pointerup", this.release);
    on("pointercancel", this.release);
    on("click", enterToolFields); // the press took the focus from a field in error
    on("pointerleave", this.leave);
    on("wheel", this.wheel);
    on("contextmenu", (event) => event.preventDefault());
    return () => {
      stop.abort();
      if (this.drag) endDrag("keep");
    };
  }

  private readonly press = (event: PointerEvent): void => {
    const aimedAt = this.viewport();
    // Entering a target moves the board from under the pointer.
    if (!enterToolFields() || this.viewport() !== aimedAt) return;
    const pixel = this.pixelOf(event);
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, pixel);
    if (this.pointers.size > 1) {
      // The first finger was the start of a pinch, not of a stroke.
      endDrag("discard");
      this.drag = this.pressed = undefined;
      return;
    }
    this.point(pixel);
    if (event.button !== 0) return;
    this.pressed = { pixel, marker: this.markerAt(pixel, event.pointerType) };

    if (this.pressed.marker || aimedAt.scale < LEAST_STROKE_SCALE) return;
    let last = aimedAt.squareAt(pixel);
    const stroke = this.surface.stroke?.(last, aimedAt.pointAt(pixel));
    if (!stroke) return;
    beginDrag();
    stroke([last]);
    this.drag = (to) => {
      stroke(squaresBetween(last, to));
      last = to;
    };
  };

  private readonly move = (event: PointerEvent): void => {
    const pixel = this.pixelOf(event);
    const before = this.pointers.get(event.pointerId);
    const viewport = this.viewport();
    const { camera } = this.surface.view;
    if (!before) {
      this.point(pixel);
      this.canvas.style.cursor = this.markerAt(pixel, event.pointerType) ? "grab" : "";
      return;
    }
    if (this.pressed && !this.drag) {
      if (apart(this.pressed.pixel, pixel) < TAP_SLACK) return;
      const { marker } = this.pressed;
      if (marker) {
        beginDrag();
        this.drag = (to) => this.surface.place?.(marker, to);
      }
    }
    this.pressed = undefined;
    this.pointers.set(event.pointerId, pixel);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const factor = Math.max(1, apart(pixel, other)) / Math.max(1, apart(before, other));
      camera.value = viewport.moved(middle(before, other), middle(pixel, other), factor);
    } else if (this.drag) {
      this.point(pixel);
      this.drag(nearestIn(viewport.extent, viewport.squareAt(pixel)));
    } else {
      camera.value = viewport.moved(before, pixel);
    }
  };

  private readonly release = (event: PointerEvent): void => {
    if (!this.pointers.delete(event.pointerId)) return;
    const square = this.surface.view.cursor.value;
    const lifted = event.type === "pointerup";
    if (this.drag) endDrag(lifted ? "keep" : "discard");
    else if (lifted && this.pressed && square) applyTool(this.surface, square);
    this.drag = this.pressed = undefined;
  };

  /** A finger leaves as it lifts, and the square that it touched should stay described. */
  private readonly leave = (event: PointerEvent): void => {
    if (event.pointerType === "mouse") this.surface.view.cursor.value = undefined;
  };

  private readonly wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small steps of the wheel with Ctrl.
    const factor = 2 ** (-pixels / (event.ctrlKey ? 80 : 400));
    const pixel = this.pixelOf(event);
    this.surface.view.camera.value = this.viewport().moved(pixel, pixel, factor);
  };

  private point(pixel: Pixel): void {
    const viewport = this.viewport();
    const square = viewport.squareAt(pixel);
    const { cursor } = this.surface.view;
    if (!within(viewport.extent, square)) cursor.value = undefined;
    else if (!cursor.value || !same(cursor.value, square)) cursor.value = square;
  }

  private markerAt(pixel: Pixel, pointerType: string): Marker | undefined {
    const viewport = this.viewport();
    const markers = this.surface.markers?.();
    let reach = pointerType === "touch" ? FINGER_REACH : markerRadius(viewport.scale);
    let nearest: Marker | undefined;
    for (const end of ["start", "goal"] as const) {
      for (const [index, square] of markers?.[end].entries() ?? []) {
        const distance = apart(viewport.centre(square.x, square.y), pixel);
        if (same(square, viewport.squareAt(pixel))) return { end, index };
        if (distance <= reach) [nearest, reach] = [{ end, index }, distance];
      }
    }
    return nearest;
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
