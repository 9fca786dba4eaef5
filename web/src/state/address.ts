// Keeps the address bar and the scene in step, so that a reload loses nothing.

import { batch, effect } from "@preact/signals";
import { linkTo, sceneOf } from "./link";
import { complain, note, notice } from "./notice";
import { replaceScene, scene } from "./scene";
import { refitAll } from "./views";

const SETTLE_MS = 500;
/** Packing a larger map after each edit would make the page stutter. */
const MAX_FOLLOWED_SQUARES = 512 * 512;

export async function openAddress(): Promise<void> {
  if (location.hash.length <= 1) return;
  try {
    const linked = await sceneOf(location.hash);
    batch(() => {
      replaceScene(linked);
      refitAll();
      notice.value = undefined;
    });
  } catch (error) {
    complain(error);
  }
}

export function followScene(): void {
  addEventListener("hashchange", () => void openAddress());
  const opening = scene.value;
  let edited = false;
  effect(() => {
    const now = scene.value;
    edited ||= now !== opening;
    if (!edited) return;
    const timer = setTimeout(() => {
      const bare = location.href.split("#")[0];
      const small = now.maze.map.cells.length <= MAX_FOLLOWED_SQUARES;
      void (small ? linkTo(now).catch(() => bare) : Promise.resolve(bare)).then((link) => {
        if (scene.peek() === now) history.replaceState(null, "", link);
      });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
    };
  });
}

export async function share(): Promise<void> {
  const link = await linkTo(scene.value);
  history.replaceState(null, "", link);
  try {
    await navigator.clipboard.writeText(link);
    note("Link copied. It holds the boards and every setting.");
  } catch {
    note("The address bar now holds a link to the boards and every setting.");
  }
}
