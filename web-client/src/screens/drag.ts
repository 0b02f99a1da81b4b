import type { Pair } from "../api/types";
import { distance, tapDrift } from "../widgets/press";

/** Once a press is more than a tap, tells how far it has come, in shares of `surface`. */
export function followShares(
  press: PointerEvent,
  surface: Element,
  onMove: (by: Pair, size: Pair) => void,
) {
  if (press.button !== 0) return;
  const { width, height } = surface.getBoundingClientRect();
  const listening = new AbortController();
  const on = (type: `pointer${"move" | "up" | "cancel"}`, take: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && take(event), {
      signal: listening.signal,
    });
  let begun = false;
  on("pointermove", (move) => {
    if (!begun && distance(press, move) < tapDrift(press)) return;
    begun = true;
    const by: Pair = [
      (move.clientX - press.clientX) / width,
      (move.clientY - press.clientY) / height,
    ];
    onMove(by, [width, height]);
  });
  on("pointerup", () => listening.abort());
  on("pointercancel", () => listening.abort());
}
