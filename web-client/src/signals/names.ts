import type { Option } from "../api/types";
import { useCell, useCellPart } from "../state/cell";
import { feeds, signals } from "./state";

export const builtInSignals: Option[] = [
  { value: "audio.level", label: "Sound: loudness" },
  { value: "audio.bass", label: "Sound: bass" },
  { value: "audio.mid", label: "Sound: middle" },
  { value: "audio.treble", label: "Sound: treble" },
  { value: "audio.beat", label: "Sound: each beat" },
  { value: "tempo.phase", label: "Tempo: through each beat" },
  { value: "clock.day", label: "Clock: through the day" },
];

export const isBuiltIn = (name: string) => /^(audio|tempo|clock)\./.test(name);
export const isSound = (name: string | undefined) => name?.startsWith("audio.") ?? false;

/** What was typed, as near as a signal's name can be to it. A phone begins it with a capital. */
export const asSignalName = (typed: string) => typed.trim().toLowerCase().replace(/\s+/g, "-");

/** All signals, and the feeds that have yet to give one. Samples alone draw nothing again. */
export function useSignalNames(): string[] {
  const listed = useCellPart(signals, (all) => [...all.keys()].join(" "));
  const names = new Set([...listed.split(" "), ...useCell(feeds).map(({ name }) => name)]);
  return [...names].filter(Boolean).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** Four digits are enough for a number that keeps moving. */
export function reading(value: number | string): string {
  if (typeof value === "string") return value;
  const size = Math.abs(value);
  if (Number.isInteger(value) && size < 1e9) return String(value);
  if (size >= 1e9 || size < 1e-3) return value.toPrecision(3);
  return value.toFixed(size >= 1000 ? 0 : size >= 100 ? 1 : size >= 0.1 ? 2 : 3);
}
