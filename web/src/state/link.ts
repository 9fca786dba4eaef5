// A link's fragment is "#v4.", the scene as JSON without its map, a dot, and the map as
// terrain-code.ts writes it. A map with thin walls adds a dot and their bytes. Each part is
// deflated, in base64url. docs/playground.md says what the earlier versions lacked.

import { strFromU8, strToU8, zlibSync } from "fflate";
import * as v from "valibot";
import type { Terrain } from "../engine/api";
import { parse } from "../engine/library";
import { MAX_SQUARES, type Scene, sceneSchema } from "./schema";
import { decodeTerrain, encodeTerrain } from "./terrain-code";

const VERSION = 4;
const MAX_UNPACKED_BYTES = 12 * MAX_SQUARES;

/** The browser's own deflate answers later, by when the page may have been reloaded. */
function pack(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(zlibSync(bytes), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(text: string): Response {
  const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated.pipeThrough(limit));
}

/** Most edits leave the map as it is. */
let packed: { map: Terrain; text: string } | undefined;

export function fragmentOf(scene: Scene): string {
  const { map, ...maze } = scene.maze;
  if (packed?.map !== map) {
    const parts = [encodeTerrain(map), ...(map.walls ? [map.walls] : [])];
    packed = { map, text: parts.map(pack).join(".") };
  }
  return `#v${VERSION}.${pack(strToU8(JSON.stringify({ ...scene, maze })))}.${packed.text}`;
}

async function contentOf(version: number, [settings, ...maps]: string[]): Promise<unknown> {
  const hasWalls = version >= 4 && maps.length === 2;
  if (maps.length !== Number(version > 1) + Number(hasWalls) || version < 1)
    throw new Error("a part is missing or added");
  const json = (await unpack(settings).json()) as { maze?: object };
  if (version === 1) return json;
  const map = decodeTerrain(await unpack(maps[0]).arrayBuffer());
  if (hasWalls) map.walls = new Uint8Array(await unpack(maps[1]).arrayBuffer());
  return { ...json, maze: { ...json.maze, map } };
}

/** A link in a sentence often takes the full stop or the bracket after it along. */
function withoutPunctuation(link: string): string {
  const kept = link.slice(0, -20);
  return kept + link.slice(kept.length).replace(/(?:[\s.,;:!?)\]>"'”’]|%3E|%22)+$/i, "");
}

/** Rejects unless the whole link is sound, so that a bad one changes nothing. */
export async function sceneOf(fragment: string): Promise<Scene> {
  const [, version = "1", parts = ""] = /^#v(\d+)\.(.*)$/.exec(withoutPunctuation(fragment)) ?? [];
  if (Number(version) > VERSION) {
    throw new Error(
      `this link is of version ${version}, and this page reads up to ${VERSION}; use a newer page`,
    );
  }
  const content = await contentOf(Number(version), parts.split(".")).catch(() => {
    throw new Error("this link is damaged or cut short; ask for it again");
  });
  const parsed = v.safeParse(sceneSchema, content, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new Error(`this link has a bad ${v.getDotPath(issue) ?? "board"}: ${issue.message}`);
  }

  const { maze, knight, trial } = parsed.output;
  for (const part of [maze, knight, trial]) part.moves = parse("parseMoves", part.moves);
  if ([knight, trial].some(({ moves }) => moves === "any")) {
    throw new Error("this link has a bad piece: only the maze's can move at any angle");
  }
  for (const search of [...maze.searches, ...knight.searches]) {
    search.heuristic = parse("parseHeuristic", search.heuristic);
  }
  trial.formula = parse("parseHeuristic", trial.formula);
  knight.start = parse("parsePlace", knight.start);
  knight.target = parse("parsePlace", knight.target);
  knight.blocked = knight.blocked.map((place) => parse("parsePlace", place));
  return parsed.output;
}

/** The fragment of a pasted link, which mail may have broken into lines; nothing of other text. */
export function fragmentIn(text: string): string | undefined {
  const link = /^\s*[<(["'“‘]?(?:\w+:\/\/[^#]*)?(#v\d+\.[\w\s.-]*)$/.exec(withoutPunctuation(text));
  return link?.[1].replace(/\s/g, "");
}
