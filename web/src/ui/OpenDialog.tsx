import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Reading } from "../engine/api";
import { isPasted, opening, openMap, pastedFile } from "../state/files";
import { Dialog } from "./Dialog";

/** A field with a sample of its value, a list of its values, or a switch with its meaning. */
type Control = string | string[] | { means: string };

const GROUPS: Record<string, Record<string, Control>> = {
  "Symbols and ends": {
    wall: "#",
    open: ".",
    cost: "a=2",
    start: "S",
    goal: "E",
    from: "X,Y",
    to: "X,Y",
    format: ["text", "table", "image", "movingai"],
    "size-line": ["yes", "no"],
    skip: "lines",
  },
  Signs: {
    keys: "abc",
    portal: "12",
    visit: "*",
    magma: "!",
    "one-way": { means: "^ v < > are arrows" },
  },
  Tables: {
    zero: ["wall", "free"],
    "no-data": "N or ''",
    labels: ["none", "row", "column", "both"],
    weights: { means: "the numbers are costs" },
  },
  Pictures: {
    cell: "pixels",
    threshold: "0-255",
    margin: ["floor", "wall"],
    unknown: ["blocked", "open"],
    invert: { means: "the dark tone is the floor" },
  },
};

/** An empty field is left out. Messages quote a value as a shell needs it, and people copy that. */
function given(options: Reading): Reading {
  const filled = Object.entries(options).filter(([, text]) => text);
  return Object.fromEntries(filled.map(([name, text]) => [name, text?.replace(/^'(.*)'$/, "$1")]));
}

/** The reverse. */
const asTyped = (options: Reading): Reading =>
  Object.fromEntries(Object.entries(options).map(([name, text]) => [name, text || "''"]));

function Option(props: { name: string; control: Control; options: Signal<Reading> }): JSX.Element {
  const { name, control, options } = props;
  const named = opening.value?.named?.includes(name) ? "named" : "";
  const value = options.value[name] ?? "";
  const set = (text: string) => (options.value = { ...options.value, [name]: text });
  if (typeof control !== "string" && "means" in control) {
    return (
      <label class={`switch ${named}`}>
        <input
          type="checkbox"
          checked={value !== ""}
          onChange={({ currentTarget }) => set(currentTarget.checked ? "yes" : "")}
        />
        <code>--{name}</code> {control.means}
      </label>
    );
  }
  const field = {
    "aria-label": `--${name}`,
    value,
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  };
  return (
    <label class={`field code ${named}`}>
      --{name}
      {typeof control === "string" ? (
        <input {...field} placeholder={control} autocapitalize="off" spellcheck={false} />
      ) : (
        <select {...field}>
          <option value="">auto</option>
          {control.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      )}
    </label>
  );
}

/** All groups but the first stay folded until a message names one of their options. */
function Options({ options }: { options: Signal<Reading> }): JSX.Element {
  const { named = [], options: tried = {} } = opening.value ?? {};
  const isWanted = (name: string) => named.includes(name) || name in tried;
  return (
    <div>
      {Object.entries(GROUPS).map(([title, controls], index) => (
        <details key={title} open={index === 0 || Object.keys(controls).some(isWanted)}>
          <summary>{title}</summary>
          <div class="options">
            {Object.entries(controls).map(([name, control]) => (
              <Option key={name} name={name} control={control} options={options} />
            ))}
          </div>
        </details>
      ))}
    </div>
  );
}

export function OpenDialog(): JSX.Element {
  const { file, refusal, options: tried = {} } = opening.value ?? {};
  const options = useSignal(asTyped(tried));
  const text = useSignal("");
  // Refused text comes into the box to be mended.
  useLayoutEffect(() => {
    if (file && isPasted(file)) void file.text().then((pasted) => (text.value = pasted));
    else if (file) text.value = "";
  }, [file]);

  const open = (chosen: File) => void openMap(chosen, given(options.value));
  function submit(event: Event): void {
    event.preventDefault();
    open(text.value === "" && file ? file : pastedFile(text.value));
  }

  return (
    <Dialog title="Open a map" onClose={() => (opening.value = undefined)}>
      <form onSubmit={submit}>
        {refusal && (
          <p class="error" role="alert">
            {refusal.message}
          </p>
        )}
        <p class="hint">
          A text maze or drawing, a table of numbers, a Moving AI map, a picture, or a link. In a
          table, --wall and --open take tile numbers, as in 12,54-83.
        </p>
        <input
          type="file"
          aria-label="Map file"
          onChange={({ currentTarget }) => {
            const chosen = currentTarget.files?.[0];
            text.value = currentTarget.value = "";
            if (chosen) open(chosen);
          }}
        />
        <textarea
          aria-label="Map text"
          rows={6}
          wrap="off"
          spellcheck={false}
          placeholder={
            file
              ? `Open reads ${file.name} again, or paste another map here.`
              : "Or paste it here:\n\nS..#\n.!.#\n.#.E"
          }
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
        <Options options={options} />
        <button type="submit" class="primary">
          Open
        </button>
      </form>
    </Dialog>
  );
}
