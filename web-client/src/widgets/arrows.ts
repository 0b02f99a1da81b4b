import type { Pair } from "../api/types";

/** The way each arrow key points, with y down. */
export const arrows: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
