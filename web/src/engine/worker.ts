// Runs the library off the page's thread, and answers calls in the order of their arrival.

import type { Library } from "@wasm/leaper.js";
import type { Call, Refusal, Reply } from "./api";
import { instanceOf } from "./instance";

function withMazeSolver(library: Library) {
  const mazes = new library.MazeSolver();
  return { ...library, solveMaze: (request: unknown) => mazes.solve(request) };
}

let loading: Promise<ReturnType<typeof withMazeSolver>> | undefined;

function reply(message: Reply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function buffersOf(result: unknown): ArrayBuffer[] {
  if (typeof result !== "object" || result === null) return [];
  return Object.values(result)
    .filter((value) => value instanceof Float64Array)
    .map((array) => array.buffer as ArrayBuffer);
}

// The library calls this during an experiment or a proof.
Object.assign(self, {
  reportProgress: (progress: number, soFar?: unknown) => {
    reply({ progress, soFar });
  },
});

self.onmessage = async ({ data: { code, method, request } }: MessageEvent<Call>) => {
  loading ??= instanceOf(code).then(withMazeSolver);
  try {
    const result = (await loading)[method](request);
    if (result instanceof Error) throw result;
    reply({ result }, buffersOf(result));
  } catch (error) {
    const { message = "the library failed", options } = error as Partial<Refusal>;
    reply({ error: message, options });
  }
};
