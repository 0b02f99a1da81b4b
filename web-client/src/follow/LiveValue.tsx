import type { Binding } from "../api/signals";
import { reading } from "../signals/names";
import { useLiveValue } from "./live";
import type { Target } from "./target";

/** What a binding gives just now, as a swatch or in words. */
export function LiveValue({ target, binding }: { target: Target; binding: Binding }) {
  const value = useLiveValue(target, binding);
  const { type, options, percent } = target.spec;
  if (value === null || type === "rotation") return null;
  if (type === "color" && Array.isArray(value)) {
    const [red, green, blue, alpha] = value.map((part) => `${(part * 100).toFixed(1)}%`);
    const background = `rgb(${red} ${green} ${blue} / ${alpha})`;
    return <span class="live-value live-color" style={{ background }} />;
  }
  if (typeof value === "boolean") return <span class="beat-light" data-lit={value} />;
  const written = (part: number | string) =>
    percent ? `${Math.round(Number(part) * 100)}%` : reading(part);
  const text = [value].flat().map(written).join(", ");
  return (
    <span class="live-value">{options?.find((one) => one.value === value)?.label ?? text}</span>
  );
}
