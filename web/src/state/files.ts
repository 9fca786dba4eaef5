// Maps in and out: files, pasted text, generated mazes and downloads.

import { batch, signal } from "@preact/signals";
import type { Legend, LoadedMap, Recipe, Square } from "../engine/api";
import { library, messageOf } from "../engine/engine";
import exampleText from "./example.txt?raw";
import { note, notice } from "./notice";
import { edit, maze } from "./scene";
import { MAX_SQUARES } from "./schema";
import { showTab, views } from "./views";

const MAX_FILE_BYTES = 64 * 2 ** 20;
export const USUAL_LEGEND: Legend = {
  open: "",
  wall: "",
  start: "",
  goal: "",
  cost: "",
  weights: false,
};

/** Set while the dialog that opens a map is showing; a refused file waits here for another try. */
export const opening = signal<{ file?: File; error?: string }>();

const PASTED = "pasted text";
export const pastedFile = (text: string): File => new File([text], PASTED);
export const isPasted = (file: File): boolean => file.name === PASTED;

function checkSize(width: number, height: number): void {
  if (width * height <= MAX_SQUARES) return;
  throw new Error(
    `a map of ${width}x${height} is too large: the playground holds ${MAX_SQUARES} squares at ` +
      "most; use the leaper program for it",
  );
}

async function readPng(file: File, bytes: Uint8Array): Promise<LoadedMap> {
  // The header gives the size, so a huge image is refused before the browser unpacks it.
  const header = new DataView(bytes.buffer);
  if (bytes.length >= 24) checkSize(header.getUint32(16), header.getUint32(20));
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new Error(`${file.name}: this image cannot be decoded; it may be damaged`);
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot read an image's pixels");
  context.drawImage(bitmap, 0, 0);
  const pixels = context.getImageData(0, 0, width, height).data;
  return library.call("readPixels", { width, height, pixels });
}

async function read(file: File, legend: Legend): Promise<LoadedMap> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`${file.name}: the playground reads 64 MiB at most; use the leaper program`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "\x89PNG") return readPng(file, bytes);
  return library.call("readBytes", { bytes, name: file.name, legend, maxSquares: MAX_SQUARES });
}

function show(loaded: LoadedMap, moves: string): void {
  const { width, height, cells, starts, goals } = loaded;
  const at = (index: number): Square[] =>
    index < 0 ? [{ x: 0, y: 0 }] : [{ x: index % width, y: Math.floor(index / width) }];
  const notes = [...loaded.notes];
  if (starts.length === 0) notes.push("The map marks no start: drag S where you want it.");
  if (goals.length === 0) notes.push("The map marks no goal: drag E where you want it.");
  batch(() => {
    edit("maze", {
      map: { width, height, cells },
      starts: starts.length > 0 ? starts : at(cells.findIndex((cell) => cell > 0)),
      goals: goals.length > 0 ? goals : at(cells.findLastIndex((cell) => cell > 0)),
      moves,
    });
    showTab("maze");
    views.maze.refit();
    notice.value = undefined;
    if (notes.length > 0) note(notes.join("\n"));
  });
}

/** A file that is refused opens the dialog, with the library's message and the reading options. */
export async function openMap(file: File, legend = USUAL_LEGEND): Promise<void> {
  try {
    const loaded = await read(file, legend);
    show(loaded, loaded.moves);
    opening.value = undefined;
  } catch (error) {
    opening.value = { file, error: messageOf(error) };
  }
}

export async function openExample(): Promise<void> {
  show(await read(new File([exampleText], "example"), USUAL_LEGEND), "octile");
}

export async function generateMaze(recipe: Recipe): Promise<void> {
  checkSize(recipe.width, recipe.height);
  show(await library.call("generate", recipe), maze.value.moves);
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

export async function saveMap(): Promise<void> {
  download("maze.txt", "text/plain", await library.call("writeText", maze.value));
}
