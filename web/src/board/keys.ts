// The keyboard on a board that has the focus.

import type { Surface } from "./surface";
import { nearestIn, type Viewport } from "./viewport";

export const ZOOM_STEP = 1.5;

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns whether the key meant anything. */
export function pressKey(event: KeyboardEvent, surface: Surface, viewport: Viewport): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { view } = surface;
  const square = nearestIn(
    viewport.extent,
    view.cursor.value ?? surface.markers?.().start[0] ?? { x: 0, y: 0 },
  );

  const arrow = ARROWS[event.key];
  if (arrow) {
    const stride = event.shiftKey ? 10 : 1;
    const next = nearestIn(viewport.extent, {
      x: square.x + arrow[0] * stride,
      y: square.y + arrow[1] * stride * viewport.down,
    });
    view.cursor.value = next;
    const [x, y] = viewport.pixel(next.x, next.y);
    if (x < 0 || y < 0 || x > viewport.width || y > viewport.height) {
      view.camera.value = { ...next, scale: viewport.scale };
    }
    return true;
  }

  switch (event.key.toLowerCase()) {
    case "enter":
    case " ": {
      const stroke = surface.stroke?.(square);
      if (stroke) stroke([square]);
      else surface.tap?.(square);
      return true;
    }
    case "s":
      surface.place?.("start", square);
      return true;
    case "e":
      surface.place?.("goal", square);
      return true;
    case "+":
    case "=":
      view.camera.value = viewport.zoomed(ZOOM_STEP);
      return true;
    case "-":
      view.camera.value = viewport.zoomed(1 / ZOOM_STEP);
      return true;
    case "0":
      view.refit();
      return true;
    default:
      return false;
  }
}
