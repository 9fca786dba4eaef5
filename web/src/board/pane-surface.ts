import { tab } from "../state/scene";
import type { Pane } from "../state/searches";
import { KnightSurface } from "./knight-surface";
import { MazeSurface } from "./maze-surface";
import type { Surface } from "./surface";

/** What the first or the second pane of the tab in view shows. */
export function surfaceOf(pane: Pane, index: number): Surface {
  return tab.peek() === "maze" ? new MazeSurface(pane) : new KnightSurface(pane, index === 0);
}
