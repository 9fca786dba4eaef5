import type { JSX } from "preact";
import { Dialog } from "./Dialog";

const KEYS = [
  ["Arrows", "Move the cursor on the board; with Shift, by ten"],
  ["Enter", "Use the tool on that square"],
  ["S, E", "Put the start or the goal there"],
  ["+, −, 0", "Zoom in, zoom out, fit"],
  ["P", "Play or pause the search"],
  ["[, ]", "Step back or forward"],
  ["Ctrl+Z", "Undo on this tab; with Shift, redo"],
];

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How it works" onClose={onClose}>
      <p>
        A search keeps a <b>frontier</b> of squares that it has reached. At each step it{" "}
        <b>expands</b> one, adding the squares one move away. A* takes the one with the least{" "}
        <b>f = g + h</b>: g is the cost so far, and h a guess at the rest. If h never guesses too
        high, the route is the cheapest.
      </p>
      <p>
        A heuristic that never guesses too high is <b>admissible</b>. It is <b>consistent</b> if no
        move lowers it by more than the move costs; then A* expands no square twice.
      </p>
      <p>
        The <b>peak frontier</b> is the most squares that waited at once. The <b>branching</b>{" "}
        factor is the b for which 1 + b + … + b<sup>moves</sup> is the number generated.
      </p>
      <p>
        Drag S and E. Point at a square, or zoom in, to see its g, h and f. Scroll or pinch to zoom;
        drag with two fingers or the right button to pan.
      </p>
      <table class="keys">
        <tbody>
          {KEYS.map(([key, meaning]) => (
            <tr key={key}>
              <th scope="row">{key}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
