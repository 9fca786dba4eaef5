// Typed values. A bad one stays in its field with the message under it, and changes nothing else.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../engine/engine";
import { parse } from "../engine/library";
import { count } from "../format";
import { whyNotPiece } from "../state/conflicts";
import { MIN_COST } from "../state/schema";
import { fields } from "../state/typing";
import { Select } from "./controls";

interface TextProps {
  label: string;
  value: string;
  /** Gives the value in its usual spelling, or throws a message. */
  parse: (text: string) => string;
  onChange: (value: string) => void;
  /** Holds the text while it is not entered, for an owner that must see or replace it. */
  draft?: Signal<string | undefined>;
  class?: string;
  numeric?: boolean;
}

export function TextField(props: TextProps): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const ownDraft = useSignal<string>();
  const draft = props.draft ?? ownDraft;
  const refusal = useSignal<{ text: string; message: string }>();
  // The message goes as the text is mended, so that nothing moves under the click that follows.
  const error = refusal.value?.text === draft.value ? refusal.value?.message : undefined;

  function enter(): boolean {
    const text = draft.value;
    if (text === undefined) return true;
    try {
      const value = props.parse(text);
      draft.value = refusal.value = undefined;
      if (value !== props.value) props.onChange(value);
      return true;
    } catch (failure) {
      refusal.value = { text, message: messageOf(failure) };
      return false;
    }
  }

  useLayoutEffect(() => {
    draft.value = undefined;
  }, [props.value]);
  useLayoutEffect(() => {
    const element = input.current;
    if (!element) return;
    fields.set(element, enter);
    return () => void fields.delete(element);
  });

  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id}>{props.label}</label>
      <input
        ref={input}
        id={id}
        value={draft.value ?? props.value}
        maxLength={5000}
        inputMode={props.numeric ? "decimal" : "text"}
        enterKeyHint="done"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={error !== undefined}
        aria-errormessage={`${id}-error`}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        onBlur={enter}
        onKeyDown={({ key }) => {
          if (key === "Enter") enter();
          if (key === "Escape") draft.value = undefined;
        }}
      />
      {error && (
        <p id={`${id}-error`} class="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  fractions?: boolean;
  onChange: (value: number) => void;
}

export function NumberField({
  label,
  value,
  min,
  max,
  fractions,
  onChange,
}: NumberProps): JSX.Element {
  function parseNumber(text: string): string {
    const number = text.trim() === "" ? NaN : Number(text);
    if (fractions && number > 0 && number < MIN_COST)
      throw new Error("give 0, or at least 0.000000001");
    if (number >= min && number <= max && (fractions || Number.isInteger(number)))
      return String(number);
    throw new Error(
      `give a ${fractions ? "" : "whole "}number from ${count(min)} to ${count(max)}`,
    );
  }
  return (
    <TextField
      numeric
      label={label}
      value={String(value)}
      parse={parseNumber}
      onChange={(text) => onChange(Number(text))}
    />
  );
}

interface NamedProps {
  label: string;
  value: string;
  names: readonly string[];
  /** What the list shows in place of a name. */
  glosses: Partial<Record<string, string>>;
  /** The last entry of the list, which brings up a text field, and that field's label. */
  other: string;
  otherLabel: string;
  parse: (text: string) => string;
  whyNot?: (name: string) => string | undefined;
  onChange: (value: string) => void;
}

/** One of the usual names, or anything else that the library can read. */
export function NamedField(props: NamedProps): JSX.Element {
  const { value, names, other, onChange } = props;
  const wantsOther = useSignal(false);
  const typing = wantsOther.value || !names.includes(value);
  return (
    <>
      <Select
        label={props.label}
        value={typing ? other : value}
        options={[...names, other].map((name) => [name, props.glosses[name] ?? name] as const)}
        whyNot={props.whyNot}
        onChange={(name) => {
          wantsOther.value = name === other;
          if (name !== other) onChange(name);
        }}
      />
      {typing && (
        <TextField
          class="code"
          label={props.otherLabel}
          value={value}
          parse={props.parse}
          onChange={onChange}
        />
      )}
    </>
  );
}

const LEAPERS = ["knight", "camel", "zebra", "giraffe"];
const WALKERS = ["orthogonal", "octile", "king"];
const ON_MAPS_ONLY = ["rook", "bishop", "queen", "hex", "any"];
const PIECE_GLOSSES = {
  any: "any angle",
  hex: "hexagons (6 ways)",
  orthogonal: "orthogonal (4 ways)",
  octile: "octile (8 ways, √2)",
  king: "king (8 ways)",
  knight: "knight (1,2)",
  camel: "camel (1,3)",
  zebra: "zebra (2,3)",
  giraffe: "giraffe (1,4)",
};

function parseBoardPiece(text: string): string {
  const moves = parse("parseMoves", text);
  if (![...ON_MAPS_ONLY, "sixteen"].includes(moves)) return moves;
  const name = moves === "any" ? "any-angle" : moves;
  throw new Error(`${name} moves need a map with edges; choose them on the Maze tab`);
}

export function MovesField(props: {
  value: string;
  onMap?: boolean;
  onChange: (moves: string) => void;
}): JSX.Element {
  return (
    <NamedField
      label="Moves"
      value={props.value}
      names={props.onMap ? [...WALKERS, ...LEAPERS, ...ON_MAPS_ONLY] : [...LEAPERS, ...WALKERS]}
      glosses={PIECE_GLOSSES}
      other="any other…"
      otherLabel="A,B, a union or steps"
      parse={props.onMap ? (text) => parse("parseMoves", text) : parseBoardPiece}
      whyNot={props.onMap ? whyNotPiece : undefined}
      onChange={props.onChange}
    />
  );
}
