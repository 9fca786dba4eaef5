// Runs the library off the page's thread, and answers calls in the order of their arrival.

import load from "leaper-wasm";
import type { Call, Reply } from "./api";

const loading = load().then((library) => {
  const mazes = new library.MazeSolver();
  return { ...library, solveMaze: (request: unknown) => mazes.solve(request) };
});

function reply(message: Reply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function buffersOf(result: unknown): ArrayBuffer[] {
  if (typeof result !== "object" || result === null) return [];
  return Object.values(result)
    .filter((value) => value instanceof Float64Array)
    .map((array) => array.buffer as ArrayBuffer);
}

// The library calls this during an experiment.
Object.assign(self, {
  reportProgress: (progress: number) => {
    reply({ progress });
  },
});

self.onmessage = async ({ data: { method, request } }: MessageEvent<Call>) => {
  try {
    const result = (await loading)[method](request);
    if (result instanceof Error) throw result;
    reply({ result }, buffersOf(result));
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
