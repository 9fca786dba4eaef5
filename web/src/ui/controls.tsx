// The plain parts that every panel is made of.

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { useFocusKeeper } from "./keep-focus";

interface ButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  /** Dims it. It keeps the focus, which a disabled button would drop. */
  idle?: boolean;
  class?: string;
}

export function Button(props: ButtonProps & { bare?: boolean }): JSX.Element {
  const { icon: Icon, label, idle, bare, onClick } = props;
  return (
    <button
      ref={useFocusKeeper()}
      type="button"
      class={props.class}
      aria-disabled={idle}
      aria-label={label}
      title={bare ? label : undefined}
      onClick={idle ? undefined : () => onClick()}
    >
      <Icon size={16} aria-hidden />
      {!bare && <span>{label}</span>}
    </button>
  );
}

export function IconButton(props: ButtonProps): JSX.Element {
  return <Button {...props} bare class={`icon ${props.class ?? ""}`} />;
}

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** The library's words, a paragraph a line; a line that ends in a comma runs on. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <div class="prose">
      {text.split(/(?<=[^,]\n)/).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  /** An option for which this gives a reason is disabled, and shows it. */
  whyNot?: (value: Value) => string | undefined;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value as Value)}
      >
        {props.options.map(([value, text]) => {
          const reason = value === props.value ? undefined : props.whyNot?.(value);
          return (
            <option key={value} value={value} disabled={reason !== undefined}>
              {reason ? `${text}: ${reason}` : text}
            </option>
          );
        })}
      </select>
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, content: ComponentChildren])[];
  onChange: (value: Value) => void;
  /** Is asked before each change, and may refuse it. */
  mayChange?: () => boolean;
  class?: string;
}

/** Radio buttons that look like one strip. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class={`choice ${props.class ?? ""}`} role="radiogroup" aria-label={props.label}>
      {props.options.map(([value, content]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onClick={(event) => {
              if (props.mayChange?.() === false) event.preventDefault();
            }}
            onChange={() => props.onChange(value)}
          />
          {content}
        </label>
      ))}
    </div>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, checked, disabled, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
