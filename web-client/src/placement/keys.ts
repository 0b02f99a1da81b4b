import type { Pair } from "../api/types";
import { arrows } from "../widgets/arrows";
import { type Box, moved, scaled, turned } from "./geometry";

export const placeKeyHelp = "Arrows move, Shift and arrows stretch, + and − size, [ and ] turn";

const stride = 0.01;
const growth = 1.05;
const sizeKeys: Record<string, number> = { "+": 1, "=": 1, "-": -1 };
const turnKeys: Record<string, number> = { "[": -1, "]": 1, "{": -15, "}": 15 };

/** Where a key takes the box, if it is one of ours. */
export function afterKey(box: Box, event: KeyboardEvent, size: Pair): Box | undefined {
  // Many keyboards need AltGr for a bracket, and report it as Ctrl and Alt.
  const degrees = turnKeys[event.key];
  if (degrees && !event.metaKey) return turned(box, degrees, false);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const steps = sizeKeys[event.key];
  if (steps) return scaled(box, growth ** steps, [1, 1], { size, reach: 0 });
  const way = arrows[event.key];
  if (!way) return;
  const [x, y] = way;
  if (event.shiftKey) return scaled(box, growth ** (x - y), way, { size, reach: 0 });
  const by: Pair = [x * stride * size[0], y * stride * size[1]];
  // Over half a stride, so that no line is stepped over, and under one, so that none holds it.
  return moved(box, by, { size, reach: 0.6 * Math.hypot(...by) });
}
