// The shapes of the HTTP API, as far as the panel reads them.

import type { Binding } from "./signals";

export type Value = number | boolean | string | number[];

interface Described<Type extends string, V extends Value> {
  id: string;
  label: string;
  description: string;
  type: Type;
  default: V;
  unit?: string;
  group?: string;
  role?: "view" | "zoom" | "pointer" | "selection" | "template";
}

export interface NumberParam extends Described<"float" | "int" | "rate", number> {
  min?: number;
  max?: number;
  step?: number;
}

export type Pair = [number, number];

export interface PointParam extends Described<"point", Pair> {
  min?: Pair;
  max?: Pair;
}

export interface Option<V extends string = string> {
  value: V;
  label: string;
}

export interface ChoiceParam extends Described<"choice", string> {
  options: Option[];
}

export type Quad = [number, number, number, number];
export type ImageUse = "image" | "environment";
export type ImageParam = Described<ImageUse, string>;
export type BoolParam = Described<"bool", boolean>;
export type TriggerParam = Described<"trigger", boolean>;
export type ColorParam = Described<"color", Quad>;
export type RotationParam = Described<"rotation", Quad>;
export type TextParam = Described<"text", string>;

export type Param =
  | NumberParam
  | PointParam
  | ChoiceParam
  | ImageParam
  | BoolParam
  | TriggerParam
  | ColorParam
  | RotationParam
  | TextParam;

export type EffectKind = "generator" | "filter" | "transition";

export interface Effect {
  id: string;
  name: string;
  description: string;
  kind: EffectKind;
  format: "native" | "shader";
  categories: string[];
  status: "ready" | "unchecked" | "failed" | "quarantined";
  error: string | null;
  version: number | string;
  pointer: boolean;
  author?: string | null;
  license?: string | null;
  notices?: string[];
  path?: string;
}

export const blends = ["normal", "add", "multiply", "screen", "lighten", "difference"] as const;

export const mostLayers = 16;

export interface Layer {
  id: string;
  effect: string;
  showing: string | null;
  params: Record<string, Value>;
  opacity: number;
  blend: (typeof blends)[number];
  enabled: boolean;
  rect: Quad;
  angle: number;
  pinned: boolean;
  volume: number;
  loop: boolean;
  /** By address. */
  bindings: Record<string, Binding>;
}

export interface Output {
  paused: boolean;
  blackout: boolean;
  time: number;
  speed: number;
  brightness: number;
}

export interface Show {
  revision: number;
  output: Output;
  layers: Layer[];
}

export interface Following {
  name: string;
  state: string;
  skew_ms: number | null;
  warnings: string[];
  drifting: string[];
}

export interface Status {
  version: string;
  boot: string | number;
  uptime: number;
  width: number;
  height: number;
  fps: number;
  target_fps: number;
  frame_ms: { p50: number; p99: number };
  scale: number;
  idle: boolean;
  viewers: number;
  editor: boolean;
  storage_error: string | null;
  following: Following | null;
  renderer: {
    state: "starting" | "running";
    gl: string;
    software: boolean;
    display: "headless" | "window" | "fullscreen";
    restarts: number;
  };
}

export interface LogEntry {
  id: number;
  time: number;
  level: "debug" | "info" | "warning" | "error";
  source: string;
  param: string;
  message: string;
}

export interface Image {
  name: string;
  builtin: boolean;
  usable_as: ImageUse[];
  width: number;
  height: number;
  bytes: number;
  version: number | string;
  kind: "image" | "video";
  seconds: number | null;
  warning: string | null;
  error: string | null;
}

export interface Source {
  name: string;
  label: string;
  uri: string;
  has_password: boolean;
  found: boolean;
  state: "idle" | "live" | "offline";
  error: string | null;
}

export interface Font {
  name: string;
  installed: boolean;
  family: string;
  style: string;
  error: string | null;
}

export interface Preset {
  name: string;
  effects: string[];
  saved: number;
  error: string | null;
}

export interface PlaylistEntry {
  id: string;
  preset: string;
  seconds: number;
  fade: number;
  transition: string | null;
  until?: "clip" | null | undefined;
}

export type NewEntry = Omit<PlaylistEntry, "id">;

export interface Playlist {
  /** The default one has none. */
  name?: string;
  playing: boolean;
  shuffle: boolean;
  idle_seconds: number;
  entries: PlaylistEntry[];
  state: {
    index: number | null;
    held: boolean;
    remaining: number | null;
    skipped: { index: number; reason: string }[];
  };
}

export const days = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export type Day = (typeof days)[number];

export type Action =
  | { type: "preset"; preset: string }
  | { type: "playlist"; playlist?: string | undefined }
  | { type: "brightness"; brightness: number }
  | { type: "blackout" };

export interface Rule {
  id: string;
  days: Day[];
  dates?: string[];
  exclusive?: boolean;
  at: string;
  action: Action;
}

export interface Insert {
  id: string;
  preset: string;
  every: number;
  seconds: number;
  until?: "clip" | undefined;
}

export interface Schedule {
  rules: Rule[];
  inserts: Insert[];
  now: string;
  in_force: number | null;
  inserting: string | null;
  problems: { id: string; reason: string }[];
}

export interface Period {
  from: string;
  until: string;
  action: Action | null;
  brightness: number | null;
  problem: string | null;
}

export interface WeekDay {
  date: string;
  day: Day;
  periods: Period[];
}

export interface Change {
  id: number;
  label: string;
}

export interface History {
  undo: Change[];
  redo: Change[];
}

export interface GuestControl {
  effect: string;
  param: string;
  min?: number | Pair | undefined;
  max?: number | Pair | undefined;
}

export interface Guests {
  title: string;
  prompt: string;
  zoom: Pair | null;
  pointer: boolean;
  idle_seconds: number;
  controls: GuestControl[];
  layers: { id: string; effect: string; name: string; params: Param[] }[];
}

export interface Invite {
  url: string;
  qr: string[];
}

export interface Access {
  role: "owner" | "guest";
  protected: boolean;
}
