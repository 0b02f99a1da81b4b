import type { Option } from "../api/types";
import "./fields.css";
import { Icon } from "./Icon";

export { NumberField, TypedField } from "./TypedField";

interface Props<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function SearchField({ label, value, onChange }: Props<string>) {
  return (
    <label class="field search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder="Search"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface TextProps extends Props<string> {
  type?: "text" | "password" | "time" | "url";
  optional?: boolean;
}

/** A labelled field of a form. */
export function FormField({ label, value, onChange, type = "text", optional }: TextProps) {
  return (
    <label class="form-field">
      <span class="dim">{label}</span>
      <input
        class="field"
        {...{ type: type as "text" }}
        required={!optional}
        autofocus
        autocomplete="off"
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function Switch({ label, value, onChange }: Props<boolean>) {
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-label={label}
      aria-checked={value}
      onClick={() => onChange(!value)}
    />
  );
}

interface ChoiceProps<V extends string> extends Props<V> {
  options: Option<V>[];
}

export function Select<V extends string>({ label, value, onChange, options }: ChoiceProps<V>) {
  const listed = options.some((option) => option.value === value);
  return (
    <span class="select">
      <select
        class="field"
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as V)}
      >
        {(listed ? options : [...options, { value, label: value }]).map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}

export function Segments<V extends string>({ label, value, onChange, options }: ChoiceProps<V>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          class="clip"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
