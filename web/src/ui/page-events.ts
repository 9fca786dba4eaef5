// What works anywhere on the page: shortcuts, and dropping or pasting a map.

import { openMap, pastedFile } from "../state/files";
import { complain } from "../state/notice";
import { stepBy, togglePlaying } from "../state/playback";
import { tab } from "../state/scene";
import { withFields } from "../state/typing";
import { redoInView, undoInView } from "../state/views";

/** Text fields and dialogs keep their own keys. */
function isTaken({ target }: Event): boolean {
  return target instanceof Element && target.closest("dialog, input:not([type])") !== null;
}

function shortcutFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? redoInView : undoInView;
    if (key === "y") return redoInView;
    if (!event.altKey) return undefined; // Ctrl+Alt types [ and ] on some keyboards
  }
  if (tab.value === "heuristic" || event.target instanceof HTMLSelectElement) return undefined;
  if (key === "p") return withFields(togglePlaying);
  if (key === "[") return withFields(() => void stepBy(-1));
  if (key === "]") return withFields(() => void stepBy(1));
  return undefined;
}

function openTransferred(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain");
  const file = data?.files.item(0) ?? (text ? pastedFile(text) : undefined);
  if (!file) return;
  event.preventDefault();
  if (data && data.files.length > 1) complain("the page opens one file at a time; choose one");
  else void openMap(file);
}

export function listenToPage(): void {
  addEventListener("keydown", (event) => {
    const shortcut = isTaken(event) ? undefined : shortcutFor(event);
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
  addEventListener("paste", (event) => {
    if (!isTaken(event)) openTransferred(event, event.clipboardData);
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length || !isTaken(event))
      openTransferred(event, event.dataTransfer);
  });
}
