import { useEffect, useRef, useState } from "preact/hooks";
import { tidy } from "../text/format";
import { readNumber } from "../text/numbers";
import "./fields.css";
import type { Range } from "./scale";

const complaintMs = 6000;

interface Props<T> {
  label: string;
  value: T;
  unit?: string | undefined;
  onChange: (value: T) => void;
}

interface TypedProps extends Props<string> {
  inputMode?: "text" | "decimal";
  /** What is wrong with a text, if anything. */
  check: (text: string) => string | null;
}

/** Lies over the page beside its field, where no scrolling box can cut it off. */
function Complaint({ text, beside }: { text: string; beside: DOMRect }) {
  const onLeft = beside.left + beside.right < innerWidth;
  const place = {
    [onLeft ? "left" : "right"]: `${onLeft ? beside.left : innerWidth - beside.right}px`,
    top: `${beside.top}px`,
  };
  return (
    <small class="complaint error" role="alert" style={place}>
      {text}
    </small>
  );
}

/** Takes effect on Enter or on leaving. Until then, changes from elsewhere leave it alone. */
export function TypedField({ label, value, onChange, unit, inputMode, check }: TypedProps) {
  const box = useRef<HTMLLabelElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [complaint, setComplaint] = useState<{ text: string; beside: DOMRect } | null>(null);
  useEffect(() => setComplaint(null), [value]);
  useEffect(() => {
    const timer = complaint && setTimeout(() => setComplaint(null), complaintMs);
    return () => clearTimeout(timer ?? undefined);
  }, [complaint]);

  const type = (text: string | null) => {
    setTyped(text);
    setComplaint(null);
  };
  const commit = (text: string) => {
    setTyped(null);
    if (text === "") return;
    const wrong = check(text);
    if (wrong) setComplaint({ text: wrong, beside: box.current!.getBoundingClientRect() });
    else onChange(text);
  };
  return (
    <label ref={box} class="field typed">
      <input
        type="text"
        inputMode={inputMode}
        enterkeyhint="done"
        aria-label={label}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typed ?? value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onChange={({ currentTarget }) => commit(currentTarget.value.trim())}
        onBlur={() => setTyped(null)}
        onKeyDown={({ key }) => key === "Escape" && type(null)}
      />
      {unit && <span class="dim">{unit}</span>}
      {complaint && <Complaint {...complaint} />}
    </label>
  );
}

function wanted({ min, max, whole }: Partial<Range>, unit: string): string {
  const [from, to] = [min, max].map((end) => end !== undefined && `${tidy(end)}${unit}`);
  const limits =
    from && to ? ` from ${from} to ${to}` : from ? ` of ${from} or more` : to ? ` up to ${to}` : "";
  return `Enter a ${whole ? "whole " : ""}number${limits}.`;
}

/** `range` is in the field's own unit. What lies outside it is refused here, in that unit. */
export function NumberField(props: Props<number> & { range?: Partial<Range> | undefined }) {
  const { value, onChange, range = {}, unit = "", label } = props;
  const { min = -Infinity, max = Infinity, whole } = range;
  const read = (text: string) =>
    readNumber(unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text);
  const fits = (number: number) =>
    number >= min && number <= max && (!whole || Number.isInteger(number));
  return (
    <TypedField
      label={label}
      unit={unit}
      value={String(tidy(value))}
      // A phone's pad of digits has no minus.
      inputMode={min >= 0 || unit === "s" ? "decimal" : "text"}
      check={(text) => (fits(read(text)) ? null : wanted(range, unit.replace(/^\w/, " $&")))}
      onChange={(text) => onChange(read(text))}
    />
  );
}
