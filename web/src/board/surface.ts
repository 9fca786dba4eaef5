import type { Square } from "../engine/api";
import type { View } from "../state/views";
import type { Brush } from "./brush";
import type { Box, Viewport } from "./viewport";

export type End = "start" | "goal";

/** What one tab's board shows and does. Its methods may read signals, and are rerun with them. */
export interface Surface {
  readonly label: string;
  /** Shown while no square is pointed at. */
  readonly hint: string;
  readonly view: View;
  readonly down: 1 | -1;
  extent(): Box;
  /** The squares themselves. They are kept as a picture until a signal that this reads changes. */
  drawGround(brush: Brush): void;
  /** Routes and markers, which change at every move of a drag. */
  drawOver(brush: Brush): void;
  /** Hears of each view, to fetch what it shows. */
  prepare?(viewport: Viewport): void;
  describe(square: Square): string;

  markers?(): Record<End, Square[]>;
  place?(end: End, square: Square): void;
  /** What a drag from this square does to the squares that it crosses. Without it, a drag pans. */
  stroke?(from: Square): ((squares: Square[]) => void) | undefined;
  tap?(square: Square): void;
}
