import type { Binding } from "../api/signals";
import type { Pair, Value } from "../api/types";
import { fromDegrees } from "../controls/quaternion";
import { stopsOf } from "./arithmetic";
import type { Spec } from "./target";

// Where a new binding starts, so that something is seen to move before anything is typed.

/** A round range that has a signal's present value well inside it. */
export function rangeFor(value: unknown): Pair {
  const number = Number(value);
  if (!Number.isFinite(number) || (number >= 0 && number <= 1)) return [0, 1];
  const least = 1.25 * Math.abs(number);
  const power = 10 ** Math.floor(Math.log10(least));
  const end = power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
  return [number < 0 ? -end : 0, end];
}

const coolToWarm = [
  [0, 136 / 255, 1, 1],
  [1, 68 / 255, 0, 1],
];

function grown([x = 0, y = 0, width = 1, height = 1]: number[]): number[] {
  return [x - width / 10, y - height / 10, width * 1.2, height * 1.2];
}

function stopsFor(spec: Spec, set: Value): Value[] {
  if (spec.type === "color") return coolToWarm;
  if (spec.type === "rect") return [set, grown(set as number[])];
  if (spec.type === "rotation") return [fromDegrees([0, -45, 0]), fromDegrees([0, 45, 0])];
  if (spec.min === -3600) return [0, 360];
  if (typeof set === "number" && spec.min === undefined) return [0, 2 * set || 1];
  return stopsOf({}, spec);
}

/** A binding as the dialog has it, with every field filled. */
export interface Draft extends Required<Omit<Binding, "seconds" | "beats">> {
  kind: "signal" | "wave";
  period: number;
  unit: "seconds" | "beats";
}

export function draftOf(binding: Binding | undefined, spec: Spec, set: Value): Draft {
  return {
    kind: binding?.wave ? "wave" : "signal",
    signal: binding?.signal ?? "",
    wave: binding?.wave ?? "sine",
    period: binding?.beats ?? binding?.seconds ?? 8,
    unit: binding?.beats ? "beats" : "seconds",
    from: binding?.from ?? [0, 1],
    to: binding ? stopsOf(binding, spec) : stopsFor(spec, set),
    smooth: binding?.smooth ?? 0,
  };
}

export function bindingOf({ kind, signal, wave, period, unit, from, to, smooth }: Draft): Binding {
  return { ...(kind === "wave" ? { wave, [unit]: period } : { signal }), from, to, smooth };
}
