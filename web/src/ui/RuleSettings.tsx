import { Pause, Play, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Rules } from "../engine/api";
import { whyNotSpread } from "../state/conflicts";
import { lastMove, move, showMove, spreading, toggleSpreading } from "../state/magma";
import { rules } from "../state/maze";
import { edit, maze } from "../state/scene";
import { NO_RULES } from "../state/schema";
import { Button, Check, IconButton, Section } from "./controls";

const HEADINGS = { U: "up", D: "down", L: "left", R: "right" };

/** A sentence for each rule in force that only a file or a link can bring. */
function rulesInWords(all: Rules): Partial<Record<keyof Rules, string | false>> {
  const { breaks, turns, cellSize, frame } = all;
  const facing = turns?.facing ? `, from facing ${HEADINGS[turns.facing]}` : "";
  return {
    toBorder: all.toBorder && "Every square on the edge is a goal",
    endsOnVisit: all.endsOnVisit && "The route ends on its last visit",
    wrap: all.wrap && "The edges wrap round",
    slide: all.slide && "A move slides until it is blocked",
    breaks: breaks > 0 && `Up to ${breaks} of the moves may break rock`,
    turns: turns && `A quarter turn costs ${turns.cost}${facing}`,
    stepCost: all.stepCost === "mean" && "A step costs its squares' mean",
    cellSize: cellSize !== 1 && `A square is ${cellSize} wide`,
    frame: frame && `A square is ${frame.resolution} m wide`,
  };
}

function OtherRules(): JSX.Element {
  const drop = (name: keyof Rules) =>
    edit("maze", { rules: { ...maze.value.rules, [name]: NO_RULES[name] } });
  return (
    <>
      {Object.entries(rulesInWords(rules.value)).map(
        ([name, words]) =>
          words && (
            <p key={name} class="rule">
              {words}
              <IconButton
                icon={X}
                label={`Drop: ${words}`}
                onClick={() => drop(name as keyof Rules)}
              />
            </p>
          ),
      )}
    </>
  );
}

export function RuleSettings(): JSX.Element {
  const { spread } = maze.value;
  const reason = spread ? undefined : whyNotSpread();
  return (
    <Section title="Rules">
      <Check
        label={reason ? `Magma spreads: ${reason}` : "Magma spreads after each move"}
        checked={spread}
        disabled={reason !== undefined}
        onChange={(next) => edit("maze", { spread: next })}
      />
      {spread && (
        <>
          <label class="field">
            <span>{`Move ${move.value}`}</span>
            <input
              type="range"
              aria-label="Magma's move"
              min={0}
              max={lastMove.value}
              value={move.value}
              onInput={({ currentTarget }) => showMove(currentTarget.valueAsNumber)}
            />
          </label>
          <Button
            icon={spreading.value ? Pause : Play}
            label={spreading.value ? "Hold the magma" : "Watch it spread"}
            idle={lastMove.value === 0}
            onClick={toggleSpreading}
          />
        </>
      )}
      <OtherRules />
    </Section>
  );
}
