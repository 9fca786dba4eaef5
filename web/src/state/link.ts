// A link is "#v1." and then the scene as JSON, deflated, in base64url.

import * as v from "valibot";
import { library } from "../engine/engine";
import { MAX_SQUARES, type Scene, sceneSchema } from "./schema";

const VERSION = "1";
/** Chromium opens no address longer than 2 MiB. */
const MAX_LINK_LENGTH = 2_000_000;
const MAX_JSON_BYTES = 12 * MAX_SQUARES;

export async function linkTo(scene: Scene): Promise<string> {
  const json = JSON.stringify(scene, (_, value: unknown) =>
    value instanceof Float64Array ? Array.from(value) : value,
  );
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > MAX_LINK_LENGTH || json.length > MAX_JSON_BYTES) {
    throw new Error("this map is too large for a link; save it and share the file");
  }
  const url = new URL(location.href);
  url.hash = `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return url.href;
}

async function unpack(text: string): Promise<unknown> {
  const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_JSON_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated.pipeThrough(limit)).json();
}

/** Rejects unless the whole link is sound, so that a bad one changes nothing. */
export async function sceneOf(hash: string): Promise<Scene> {
  const match = /^#v(\d+)\.(.*)$/.exec(hash);
  if (match && match[1] !== VERSION) {
    throw new Error(`this link is of version ${match[1]}, and this page reads version ${VERSION}`);
  }
  const json = await unpack(match?.[2] ?? "").catch(() => {
    throw new Error("this link is damaged or cut short; ask for it again");
  });
  const parsed = v.safeParse(sceneSchema, json, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new Error(`this link has a bad ${v.getDotPath(issue) ?? "board"}: ${issue.message}`);
  }

  const { maze, knight, trial } = parsed.output;
  for (const part of [maze, knight, trial])
    part.moves = await library.call("parseMoves", part.moves);
  for (const search of [...maze.searches, ...knight.searches]) {
    search.heuristic = await library.call("parseHeuristic", search.heuristic);
  }
  trial.formula = await library.call("parseHeuristic", trial.formula);
  knight.target = await library.call("parseTarget", knight.target);
  return parsed.output;
}
