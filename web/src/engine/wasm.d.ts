declare module "leaper-wasm" {
  /** Returns an Error in place of throwing it. */
  type Exported = (request: unknown) => unknown;

  type Module = Record<Exclude<import("./api").Method, "solveMaze">, Exported> & {
    MazeSolver: new () => { solve: Exported };
  };

  export default function load(): Promise<Module>;
}
