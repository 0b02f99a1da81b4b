import type { Pair } from "../api/types";
import { type Box, minus, moved, pinched, resized, type Snapped, swung } from "./geometry";

/** What was taken hold of: the layer itself, its knob, or one of the handles that size it. */
export type Grip = "move" | "turn" | Pair;

// In the screen's pixels, so that they feel the same on any preview.
const snapReach = 8;
const tapDrift = 5;

interface Drag {
  grip: Grip;
  box: Box;
  /** The element that covers the picture. */
  surface: Element;
  onChange: (box: Snapped) => void;
  onEnd: () => void;
}

/** Follows a press until it ends. A second finger may land anywhere. Escape puts all back. */
export function followDrag(press: PointerEvent, { grip, box, surface, onChange, onEnd }: Drag) {
  const { left, top, width, height } = surface.getBoundingClientRect();
  const at = (event: PointerEvent): Pair => [event.clientX - left, event.clientY - top];
  const fingers = new Map([[press.pointerId, { from: at(press), to: at(press) }]]);
  let [base, latest, held, begun] = [box, box, grip, false];

  function dragged(free: boolean): Snapped | undefined {
    const canvas = { size: [width, height] as Pair, reach: free ? 0 : snapReach };
    const [one, other] = fingers.values();
    if (!one) return;
    if (other) return pinched(base, [one.from, other.from], [one.to, other.to], canvas);
    const by = minus(one.to, one.from);
    if (!begun && Math.hypot(...by) < tapDrift) return;
    if (held === "move") return moved(base, by, canvas);
    if (held !== "turn") return resized(base, held, by, canvas);
    const swing = swung(base, minus(one.from, base.centre), minus(one.to, base.centre), canvas);
    return { ...swing, guides: [null, null] };
  }

  /** The fingers that are down go on from where things stand. */
  function regrip() {
    for (const finger of fingers.values()) finger.from = finger.to;
    [base, held, begun] = [latest, "move", false];
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  listening.signal.onabort = onEnd;

  const land = (event: PointerEvent) => {
    fingers.set(event.pointerId, { from: at(event), to: at(event) });
    regrip();
  };
  const move = (event: PointerEvent) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    finger.to = at(event);
    const next = dragged(event.altKey);
    if (!next) return;
    [latest, begun] = [next, true];
    onChange(next);
  };
  const lift = (event: PointerEvent) => {
    if (!fingers.delete(event.pointerId)) return;
    if (fingers.size === 0) listening.abort();
    else regrip();
  };
  const escape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    if (latest !== box) onChange({ ...box, guides: [null, null] });
    listening.abort();
  };
  addEventListener("pointerdown", land, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", lift, options);
  addEventListener("pointercancel", lift, options);
  addEventListener("keydown", escape, options);
}
