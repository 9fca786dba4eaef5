// Typed values. A bad one stays in its field with the message under it, and changes nothing else.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { library, messageOf } from "../engine/engine";
import { count } from "../format";
import { Select } from "./controls";

interface TextProps {
  label: string;
  value: string;
  /** Gives the value in its usual spelling, or fails with a message. */
  parse: (text: string) => Promise<string> | string;
  onChange: (value: string) => void;
  class?: string;
  numeric?: boolean;
}

export function TextField(props: TextProps): JSX.Element {
  const id = useId();
  const draft = useSignal(props.value);
  const error = useSignal<string>();
  useLayoutEffect(() => {
    draft.value = props.value;
    error.value = undefined;
  }, [props.value]);

  async function commit(typed: string): Promise<void> {
    try {
      const parsing = props.parse(typed);
      // A click on a button commits the field first, and the button must see the new value.
      const value = typeof parsing === "string" ? parsing : await parsing;
      error.value = undefined;
      if (value !== props.value) props.onChange(value);
    } catch (refusal) {
      error.value = messageOf(refusal);
    }
  }

  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id}>{props.label}</label>
      <input
        id={id}
        value={draft.value}
        maxLength={5000}
        inputMode={props.numeric ? "decimal" : "text"}
        enterKeyHint="done"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={error.value !== undefined}
        aria-errormessage={`${id}-error`}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        onChange={({ currentTarget }) => void commit(currentTarget.value)}
      />
      {error.value && (
        <p id={`${id}-error`} class="error" role="alert">
          {error.value}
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
  function parse(text: string): string {
    const number = text.trim() === "" ? NaN : Number(text);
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
      parse={parse}
      onChange={(text) => onChange(Number(text))}
    />
  );
}

interface NamedProps {
  label: string;
  value: string;
  names: readonly string[];
  /** The last entry of the list, which brings up a text field, and that field's label. */
  other: string;
  otherLabel: string;
  parser: "parseMoves" | "parseHeuristic";
  onChange: (value: string) => void;
}

const GLOSSES: Partial<Record<string, string>> = {
  exact: "exact, if no walls",
  orthogonal: "orthogonal (4 ways)",
  octile: "octile (8 ways, √2)",
  king: "king (8 ways)",
  knight: "knight (1,2)",
  camel: "camel (1,3)",
  zebra: "zebra (2,3)",
  giraffe: "giraffe (1,4)",
};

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
        options={[...names, other].map((name) => [name, GLOSSES[name] ?? name] as const)}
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
          parse={(text) => library.call(props.parser, text)}
          onChange={onChange}
        />
      )}
    </>
  );
}

const LEAPERS = ["knight", "camel", "zebra", "giraffe"];
const WALKERS = ["orthogonal", "octile", "king"];

export function MovesField(props: {
  value: string;
  onMap?: boolean;
  onChange: (moves: string) => void;
}): JSX.Element {
  return (
    <NamedField
      label="Moves"
      value={props.value}
      names={props.onMap ? [...WALKERS, ...LEAPERS] : [...LEAPERS, ...WALKERS]}
      other="any leaper…"
      otherLabel="A,B or a union"
      parser="parseMoves"
      onChange={props.onChange}
    />
  );
}
