import type { Binding, Wave } from "../api/signals";
import type { Value } from "../api/types";
import type { Spec } from "./target";

// What the renderer makes of a binding (server/show/binding.cpp), to show it beside a control.

const lerp = (from: number, to: number, share: number) => from + (to - from) * share;
const bits64 = (bits: bigint) => BigInt.asUintN(64, bits);

/** FNV-1a. */
export const noiseSeed = (layer: string, id: string) =>
  new TextEncoder()
    .encode(`${layer}/${id}`)
    .reduce((hash, byte) => bits64((hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);

/** SplitMix64's output at a step, from 0 to 1. */
function noiseLevel(seed: bigint, step: number): number {
  let bits = bits64(seed + BigInt(step) * 0x9e3779b97f4a7c15n);
  bits = bits64((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = bits64((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return Number((bits ^ (bits >> 31n)) >> 11n) / 2 ** 53;
}

/** From 0 to 1, after this many periods. */
export function waveAt(wave: Wave, periods: number, seed: bigint): number {
  const whole = Math.floor(periods);
  const phase = periods - whole;
  switch (wave) {
    case "sine":
      return 0.5 - 0.5 * Math.cos(2 * Math.PI * phase);
    case "triangle":
      return 1 - Math.abs(2 * phase - 1);
    case "saw":
      return phase;
    case "square":
      return phase < 0.5 ? 0 : 1;
    case "noise": {
      const eased = phase * phase * (3 - 2 * phase);
      return lerp(noiseLevel(seed, whole), noiseLevel(seed, whole + 1), eased);
    }
  }
}

export function shareOf({ from: [low, high] = [0, 1] }: Binding, number: number): number {
  return Math.min(1, Math.max(0, (number - low) / (high - low) || 0));
}

/** The values that it moves between: its own, or else the whole range. */
export function stopsOf({ to }: Binding, { type, min, max, options }: Spec): Value[] {
  if (to) return to;
  if (options) return options.map(({ value }) => value);
  if (type === "bool" || type === "trigger") return [false, true];
  if (type === "color") return [0, 1].map((level) => [level, level, level, 1]);
  return type === "point" ? [min ?? [0, 0], max ?? [1, 1]] : [min ?? 0, max ?? 1];
}

/** The value at a share of the way through the stops. */
export function valueAlong(spec: Spec, stops: Value[], share: number): Value {
  const place = share * (stops.length - 1);
  const index = Math.max(0, Math.min(Math.floor(place), stops.length - 2));
  const [from, to] = [stops[index], stops[index + 1]];
  if (typeof from === "number" && typeof to === "number") {
    const number = lerp(from, to, place - index);
    return spec.type === "int" ? Math.round(number) : number;
  }
  if (Array.isArray(from) && Array.isArray(to))
    return from.map((part, at) => lerp(part, to[at] ?? part, place - index));
  return stops[Math.min(Math.floor(share * stops.length), stops.length - 1)] ?? spec.default;
}
