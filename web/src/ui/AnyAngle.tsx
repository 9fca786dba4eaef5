import type { JSX } from "preact";
import { palette } from "../board/palette";
import { count } from "../format";
import { atAnyAngle } from "../state/any-angle";
import { whyNotAnyAngle } from "../state/conflicts";
import { adjust, anyAngle } from "../state/scene";
import { Check } from "./controls";
import { Swatch } from "./Key";
import { inMenuWords, NO_ROUTE } from "./words";

export function AnyAngleSwitch(): JSX.Element {
  const reason = whyNotAnyAngle();
  return (
    <Check
      label={reason ? `Any angle: ${reason}` : "Draw a route at any angle too"}
      checked={anyAngle.value}
      disabled={reason !== undefined && !anyAngle.value}
      onChange={(next) => adjust({ anyAngle: next })}
    />
  );
}

function outcome(): string {
  const answer = atAnyAngle.answer.value;
  const reason = whyNotAnyAngle() ?? atAnyAngle.job.error.value;
  if (reason) return inMenuWords(reason);
  if (!answer) return "searching…";
  if (answer.status !== "found") return NO_ROUTE[answer.status].toLowerCase();
  const { length, cost, moves } = answer;
  const legs = `${count(Number(moves))} leg${moves === "1" ? "" : "s"}`;
  return `length ${length} in ${legs}${cost === length ? "" : `, cost ${cost}`}`;
}

/** It stands under the board, and is also the key to the line's colour. */
export function AnyAngleNote(): JSX.Element {
  return (
    <p class="any-angle">
      <Swatch colours={[palette.value.anyAngle]} />
      {`Any angle: ${outcome()}`}
    </p>
  );
}
