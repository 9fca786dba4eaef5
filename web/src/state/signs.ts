// The squares that rules act on. A map holds each as minus the code point of its character.

import { FREE, type Rules } from "../engine/api";

export type SignKind = "portal" | "key" | "door" | "visit" | "one-way";

const ARROWS: Partial<Record<string, string>> = { "^": "↑", v: "↓", "<": "←", ">": "→" };

export interface Sign {
  /** Most have one, but a key, say, may also be a square to visit. */
  kinds: SignKind[];
  /** What is drawn on the square. */
  label: string;
}

export const isSign = (cell: number): boolean => cell < FREE;
/** Neither rock nor magma. */
export const isGround = (cell: number): boolean => cell > 0 || cell <= FREE;

const characterOf = (cell: number) => String.fromCodePoint(-cell);
const keyOf = (door: string) => (/[A-Z]/.test(door) ? door.toLowerCase() : undefined);

/** The signs that the tool offers on every map. */
export const USUAL_SIGNS = Array.from("1234abcdABCD^v<>*", (sign) => -sign.charCodeAt(0));

/** What the rules make of a character, or else what it usually is. */
function kindsOf(character: string, { portal, keys, visit, oneWay }: Rules): SignKind[] {
  const key = keyOf(character);
  const kinds: SignKind[] = [];
  if (portal.includes(character)) kinds.push("portal");
  if (keys.includes(character)) kinds.push("key");
  if (key && keys.includes(key)) kinds.push("door");
  if (visit.includes(character)) kinds.push("visit");
  if (character in ARROWS && (oneWay || kinds.length === 0)) kinds.push("one-way");
  if (kinds.length > 0) return kinds;
  if (key) return ["door"];
  if (/[a-z]/.test(character)) return ["key"];
  return [character === "*" ? "visit" : "portal"];
}

export function signOf(cell: number, rules: Rules): Sign {
  const character = characterOf(cell);
  const kinds = kindsOf(character, rules);
  return { kinds, label: (kinds.includes("one-way") && ARROWS[character]) || character };
}

export const nameOfSign = ({ kinds, label }: Sign): string => `${kinds.join(" and ")} ${label}`;

/** The rules, naming just the signs that are on the map. */
export function rulesWithSigns(rules: Rules, signs: number[]): Rules {
  const named = (kind: SignKind) =>
    signs.map(characterOf).filter((character) => kindsOf(character, rules).includes(kind));
  const keys = [...named("key"), ...named("door").map((door) => door.toLowerCase())];
  return {
    ...rules,
    portal: named("portal").join(""),
    keys: [...new Set(keys)].sort().join(""),
    visit: named("visit").join(""),
    oneWay: named("one-way").length > 0,
    endsOnVisit: rules.endsOnVisit && named("visit").length > 0,
  };
}
