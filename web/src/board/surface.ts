import type { Square } from "../engine/api";
import type { View } from "../state/views";
import type { Brush } from "./brush";
import type { Box, Viewport } from "./viewport";

export type End = "start" | "goal";

/** One of a board's starts or goals. */
export interface Marker {
  end: End;
  index: number;
}

/** What one tab's board shows and does. Its methods may read signals, and are rerun with them. */
export interface Surface {
  readonly label: string;
  /** Shown while no square is pointed at. */
  readonly hint: string;
  readonly view: View;
  readonly down: 1 | -1;
  extent(): Box;
  hasHexagons?(): boolean;
  /** The squares themselves. They are kept as a picture until a signal that this reads changes. */
  drawGround(brush: Brush): void;
  /** Routes and markers, which change at every move of a drag. */
  drawOver(brush: Brush): void;
  /** Is called with each view, to fetch what it shows. */
  prepare?(viewport: Viewport): void;
  /** For example ["3,4", "rock"]. */
  describe(square: Square): string[];

  markers?(): Record<End, Square[]>;
  /** Brings an end within the view's reach, where it may not be, and gives its square. */
  approach?(end: End): Square;
  place?(marker: Marker, square: Square): void;
  /**
   * What a drag from this square does to the squares that it crosses. Without it, a drag pans.
   * A pointer also gives the very point at which it was pressed.
   */
  stroke?(from: Square, point?: Square): ((squares: Square[]) => void) | undefined;
  tap?(square: Square): void;
}

/** What a click, or the Enter key, does to one square. */
export function applyTool(surface: Surface, square: Square): void {
  const stroke = surface.stroke?.(square);
  if (stroke) stroke([square]);
  else surface.tap?.(square);
}
