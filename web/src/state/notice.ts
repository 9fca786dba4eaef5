import { signal } from "@preact/signals";
import { messageOf } from "../engine/engine";
import { knight, maze, tab, trial } from "./scene";

interface Offer {
  label: string;
  act: () => void;
}

/** One message. With an error or an offer it stays until it is dismissed, or the boards change. */
export const notice = signal<{ kind: "note" | "error"; text: string; offer?: Offer }>();

export function note(text: string, offer?: Offer): void {
  const shown = { kind: "note", text, offer } as const;
  notice.value = shown;
  if (offer) return;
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

/** A message is about the boards as they stand once the action that caused it is over. */
export function expireNotices(): void {
  let settled = notice.peek();
  notice.subscribe((shown) => queueMicrotask(() => (settled = shown)));
  for (const part of [maze, knight, trial, tab]) {
    part.subscribe(() => {
      if (notice.value === settled) notice.value = undefined;
    });
  }
}
