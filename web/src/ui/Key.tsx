import type { JSX } from "preact";
import { css } from "../board/palette";

/** Several colours make a gradient. */
export function Swatch({ colours }: { colours: number[] }): JSX.Element {
  const stops = colours.map(css).join();
  const background = colours.length > 1 ? `linear-gradient(90deg, ${stops})` : stops;
  return <span class={colours.length > 1 ? "swatch ramp" : "swatch"} style={{ background }} />;
}

/** What a board's colours mean. */
export function Key({ entries }: { entries: [name: string, ...colours: number[]][] }): JSX.Element {
  return (
    <ul class="key" aria-label="Colours">
      {entries.map(([name, ...colours]) => (
        <li key={name}>
          <Swatch colours={colours} />
          {name}
        </li>
      ))}
    </ul>
  );
}
