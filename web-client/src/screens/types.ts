import type { Pair, Quad } from "../api/types";

export type Corners = [Pair, Pair, Pair, Pair];
export const edges = ["left", "right", "top", "bottom"] as const;

export interface Screen {
  monitor: string | null;
  region: Quad;
  size: Pair | null;
  rotate: number;
  corners: Corners | null;
  blend: Record<(typeof edges)[number] | "gamma", number>;
  mask: string | null;
}

export interface ScreenState {
  monitor: string;
  size: Pair;
  missing: boolean;
}

export interface Screens {
  canvas: Pair | null;
  grid: boolean;
  adaptive: boolean;
  whole: boolean;
  screens: Screen[];
  state: {
    canvas: Pair;
    max_side: number;
    monitors: { name: string; size: Pair }[];
    screens: ScreenState[];
  };
}
