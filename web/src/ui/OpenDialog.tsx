import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isPasted, opening, openMap, pastedFile, USUAL_LEGEND } from "../state/files";
import { Dialog } from "./Dialog";

const SYMBOL_OPTIONS = ["wall", "open", "start", "goal", "cost"] as const;

export function OpenDialog(): JSX.Element {
  const { file, error } = opening.value ?? {};
  const legend = useSignal(USUAL_LEGEND);
  const text = useSignal("");
  // Refused text comes into the box to be mended.
  useEffect(() => {
    if (file && isPasted(file)) void file.text().then((pasted) => (text.value = pasted));
    else if (file) text.value = "";
  }, [file]);

  function submit(event: Event): void {
    event.preventDefault();
    const chosen = text.value === "" && file ? file : pastedFile(text.value);
    void openMap(chosen, legend.value);
  }

  return (
    <Dialog title="Open a map" onClose={() => (opening.value = undefined)}>
      <form onSubmit={submit}>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <p class="hint">A text maze, a table of numbers, a Moving AI map, or a PNG or PGM image.</p>
        <input
          type="file"
          aria-label="Map file"
          onChange={({ currentTarget }) => {
            const chosen = currentTarget.files?.[0];
            text.value = currentTarget.value = "";
            if (chosen) void openMap(chosen, legend.value);
          }}
        />
        <textarea
          aria-label="Map text"
          rows={8}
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
        <div class="row">
          {SYMBOL_OPTIONS.map((option) => (
            <label key={option} class="field code">
              --{option}
              <input
                value={legend.value[option]}
                autocapitalize="off"
                onInput={({ currentTarget }) =>
                  (legend.value = { ...legend.value, [option]: currentTarget.value })
                }
              />
            </label>
          ))}
        </div>
        <footer>
          <label>
            <input
              type="checkbox"
              checked={legend.value.weights}
              onChange={({ currentTarget }) =>
                (legend.value = { ...legend.value, weights: currentTarget.checked })
              }
            />
            <code>--weights</code> the numbers are costs
          </label>
          <button type="submit" class="primary">
            Open
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
