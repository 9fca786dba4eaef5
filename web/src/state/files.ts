// Maps in and out: files, pasted text, generated mazes and downloads.

import { batch, signal } from "@preact/signals";
import { type LoadedMap, type Reading, type Recipe, Refusal, type Square } from "../engine/api";
import { errands, messageOf } from "../engine/engine";
import { openLink } from "./address";
import exampleText from "./example.txt?raw";
import { isImage, pixelsOf } from "./images";
import { fragmentIn } from "./link";
import { mazeQuery } from "./maze";
import { note, notice } from "./notice";
import { edit } from "./scene";
import { MAX_SQUARES, type Scene } from "./schema";
import { pieceChange } from "./searches";
import { isGround } from "./signs";
import { mazeTool } from "./tools";
import { showTab, views } from "./views";

const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Set while the dialog that opens a map is showing; a file waits here for another try. */
export const opening = signal<{
  file?: File;
  options?: Reading;
  refusal?: Refusal;
  /** The options that a refusal or a note has named. */
  named?: string[];
}>();

const PASTED = "pasted text";
export const pastedFile = (text: string): File => new File([text], PASTED);
export const isPasted = (file: File): boolean => file.name === PASTED;

async function read(file: File, options: Reading): Promise<LoadedMap> {
  const request = { options, maxSquares: MAX_SQUARES };
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isImage(bytes) || (options.format ?? "image") !== "image") {
    return errands.call("readBytes", { ...request, bytes, name: file.name });
  }
  const { width, height, data } = await pixelsOf(file);
  return errands.call("readPixels", { ...request, width, height, pixels: data });
}

type Maze = Scene["maze"];

function show(change: Pick<Maze, "map" | "starts" | "goals"> & Partial<Maze>): void {
  const { map, starts, goals } = change;
  const at = (index: number): Square[] =>
    index < 0 ? [{ x: 0, y: 0 }] : [{ x: index % map.width, y: Math.floor(index / map.width) }];
  batch(() => {
    edit("maze", {
      ...change,
      starts: starts.length > 0 ? starts : at(map.cells.findIndex(isGround)),
      goals: goals.length > 0 ? goals : at(map.cells.findLastIndex(isGround)),
    });
    if (map.walls) mazeTool.value = "wall";
    showTab("maze");
    views.maze.refit();
  });
}

function showWhole({ map, starts, goals, moves, corners, spread, rules }: LoadedMap): void {
  notice.value = undefined;
  show({ map, starts, goals, corners, spread, rules, ...pieceChange("maze", moves) });
}

/** The library's notes may advise an option, so they come with a way back to the dialog. */
function tellOf({ notes, starts, goals, rules }: LoadedMap, file: File, options: Reading): void {
  const lines = [...notes];
  if (starts.length === 0) lines.push("The map marks no start: drag S where you want it.");
  if (goals.length === 0 && !rules.toBorder && !rules.endsOnVisit) {
    lines.push("The map marks no goal: drag E where you want it.");
  }
  if (lines.length === 0) return;
  if (notice.value) lines.push(notice.value.text);
  const named = Array.from(notes.join().matchAll(/--([a-z-]+)/g), ([, name]) => name);
  const offer = { label: "Options", act: () => (opening.value = { file, options, named }) };
  note(lines.join("\n"), notes.length > 0 ? offer : undefined);
}

/** Takes a link too. A file that is refused opens the dialog, with the library's message. */
export async function openMap(file: File, options: Reading = {}): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) {
      throw new Error(`${file.name}: the playground reads 64 MiB at most; use the leaper program`);
    }
    const link = fragmentIn(await file.text());
    if (link) {
      openLink(link);
    } else {
      const loaded = await read(file, options);
      showWhole(loaded);
      tellOf(loaded, file, options);
    }
    opening.value = undefined;
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal(messageOf(error));
    opening.value = { file, options, refusal, named: refusal.options };
  }
}

export async function openExample(): Promise<void> {
  showWhole({ ...(await read(new File([exampleText], "example"), {})), moves: "octile" });
}

/** The piece and the rules stay as they are. */
export async function generateMaze(recipe: Recipe): Promise<void> {
  const { map, starts, goals } = await errands.call("generate", recipe);
  show({ map, starts, goals });
}

export function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

export async function saveMap(): Promise<void> {
  download("maze.txt", "text/plain", await errands.call("writeText", mazeQuery.value));
}
