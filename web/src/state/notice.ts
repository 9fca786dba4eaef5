import { signal } from "@preact/signals";
import { messageOf } from "../engine/engine";

/** One message over the board. An error stays until it is dismissed or replaced. */
export const notice = signal<{ kind: "note" | "error"; text: string }>();

export function note(text: string): void {
  const shown = { kind: "note", text } as const;
  notice.value = shown;
  setTimeout(
    () => {
      if (notice.value === shown) notice.value = undefined;
    },
    2500 + 60 * text.length,
  );
}

export function complain(error: unknown): void {
  notice.value = { kind: "error", text: messageOf(error) };
}
