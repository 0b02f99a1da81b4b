// The shapes of signals, and of all that fills or follows them.

import type { Pair, Value } from "./types";

export interface Signal {
  name: string;
  value: number | string;
  age: number;
}

export const waves = ["sine", "triangle", "saw", "square", "noise"] as const;
export type Wave = (typeof waves)[number];

export interface Binding {
  signal?: string;
  wave?: Wave;
  seconds?: number;
  beats?: number;
  from?: Pair;
  to?: Value[];
  smooth?: number;
}

/** It polls a `url`, or listens to an MQTT `topic`. */
export interface Feed {
  name: string;
  url?: string;
  every?: number;
  topic?: string;
  pointer: string;
  has_headers: boolean;
  error: string | null;
}

export interface Tempo {
  bpm: number;
  follow: "none" | "audio" | "midi";
  beats: number;
}

export interface Audio {
  input: string | null;
  output: string;
  volume: number;
  devices: { id: string; name: string; kind: "input" | "output" | "monitor" }[];
  error: string | null;
}

/** A fader has a `cc`, and a pad or a key a `note`. */
export interface MidiControl {
  channel: number;
  cc?: number | undefined;
  note?: number | undefined;
}

export interface MidiMapping extends MidiControl {
  address: string;
}

export interface Midi {
  listening: boolean;
  ports: string[];
  last: (MidiControl & { value: number; count: number }) | null;
  map: MidiMapping[];
  error: string | null;
}
