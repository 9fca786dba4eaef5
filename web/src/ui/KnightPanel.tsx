import { Eraser } from "lucide-preact";
import type { JSX } from "preact";
import { library } from "../engine/engine";
import { edit, knight } from "../state/scene";
import { explanation } from "../state/searches";
import { views } from "../state/views";
import { Button, Prose, Section } from "./controls";
import { MovesField, TextField } from "./fields";
import { SearchSettings } from "./SearchSettings";

function Bounds({ bounds }: { bounds: Record<string, string> }): JSX.Element {
  return (
    <table class="bounds" aria-label="Lower bounds">
      <tbody>
        {Object.entries(bounds).map(([name, value]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td aria-hidden>
              <div class="bar" style={{ "--share": Number(value) / (Number(bounds.exact) || 1) }} />
            </td>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Facts(): JSX.Element | null {
  const facts = explanation.result.value;
  if (!facts) return null;
  return (
    <Section title="Without searching">
      {facts.parity && (
        <p class="parity">
          Every route takes an <strong>{facts.parity}</strong> number of moves, and at least:
        </p>
      )}
      {facts.bounds && <Bounds bounds={facts.bounds} />}
      <details open={!facts.bounds}>
        <summary>Why</summary>
        <Prose text={facts.text} />
      </details>
    </Section>
  );
}

export function KnightPanel(): JSX.Element {
  const { moves, target, blocked } = knight.value;
  return (
    <>
      <Section title="Piece">
        <MovesField value={moves} onChange={(next) => edit("knight", { moves: next })} />
        <TextField
          label="Target"
          value={target}
          parse={(text) => library.call("parseTarget", text)}
          onChange={(next) => {
            edit("knight", { target: next });
            views.knight.refit();
          }}
        />
        {blocked.length > 0 && (
          <Button
            icon={Eraser}
            label="Unblock every square"
            onClick={() => edit("knight", { blocked: [] })}
          />
        )}
      </Section>
      <Facts />
      <SearchSettings moves={moves} />
    </>
  );
}
