import type { JSX } from "preact";
import type { Routes } from "../engine/api";
import { count } from "../format";
import { counter, routes } from "../state/routes";
import { adjust, shaded } from "../state/scene";
import { Check, Section } from "./controls";
import { inMenuWords } from "./words";

/** With more digits than this, a count would not fit on its line. */
const MOST_DIGITS = 9;

/** It keeps to one line until it is opened, so that no control moves from under a click. */
function Tally({ routes: digits, squaresOnRoutes }: Routes): JSX.Element {
  const squares = `over ${count(squaresOnRoutes)} square${squaresOnRoutes === 1 ? "" : "s"}`;
  if (digits === "") return <p>Too much work to count here</p>;
  if (digits === "0") return <p>None</p>;
  if (digits.length <= MOST_DIGITS) return <p>{`${count(Number(digits))}, ${squares}`}</p>;
  return (
    <details>
      <summary>{`${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}, ${squares}`}</summary>
      <p class="digits">{digits}</p>
    </details>
  );
}

export function EveryRoute(): JSX.Element {
  const all = routes.value;
  return (
    <Section title="Cheapest routes">
      <div class="tally">
        {all ? <Tally {...all} /> : <p>{inMenuWords(counter.value.error.value ?? "Counting…")}</p>}
      </div>
      <Check
        label="Shade their squares"
        checked={shaded.value}
        onChange={(next) => adjust({ shaded: next })}
      />
    </Section>
  );
}
