import { useEffect, useRef, useState } from "preact/hooks";
import type { Output } from "../api/types";
import { show } from "../state/server";
import { nowSeconds, type Sample, signals, tempo } from "./state";

// The server sends nothing while its clocks run, so the panel counts on from what it last heard.

let time = { at: 0, count: 0, rate: 0 };
let beats = { at: 0, count: 0, rate: 0 };
let output: Output | undefined;

const counted = ({ at, count, rate }: typeof time) => count + rate * (nowSeconds() - at);
export const showTime = () => counted(time);
export const showBeats = () => counted(beats);

function countBeatsFrom(count: number) {
  beats = { at: nowSeconds(), count, rate: time.rate === 0 ? 0 : (tempo.value?.bpm ?? 0) / 60 };
}

show.watch(() => {
  if (!show.value || show.value.output === output) return;
  output = show.value.output;
  time = { at: nowSeconds(), count: output.time, rate: output.paused ? 0 : output.speed };
  countBeatsFrom(showBeats());
});
tempo.watch(() => countBeatsFrom(tempo.value?.beats ?? 0));

const daySeconds = 86_400;

/** A signal as it is now, those of the clocks too. */
export function sampleOf(name: string): Sample | undefined {
  const sample = signals.value.get(name);
  const at = nowSeconds();
  if (sample && name === "tempo.phase") return { ...sample, at, value: showBeats() % 1 };
  if (sample && name === "clock.day")
    return { ...sample, at, value: (Number(sample.value) + (at - sample.at) / daySeconds) % 1 };
  return sample;
}

/** Reads something that moves every so many milliseconds, and draws again if it has changed. */
export function useMoving<T>(everyMs: number, read: () => T): T {
  const [value, setValue] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  useEffect(() => {
    const timer = setInterval(() => setValue(latest.current()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return value;
}
