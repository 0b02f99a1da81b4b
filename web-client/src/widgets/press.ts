/** How far a press may drift and still be a tap, in the page's pixels. */
export const tapDrift = ({ pointerType }: PointerEvent) => (pointerType === "mouse" ? 3 : 10);

export const distance = (one: MouseEvent, other: MouseEvent) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/**
 * For the `touchmove` of a drag that the panel follows itself. Otherwise Chromium makes a fling of
 * a quick one, though nothing scrolls, and spends the next tap on stopping that.
 */
export const preventFling = (move: TouchEvent) => move.cancelable && move.preventDefault();

/**
 * Follows a press on a control that lies in a scrolling list, and has `touch-action: pan-y`.
 * A mouse takes hold at once. A finger may be starting a scroll, so it takes hold only by setting
 * off sideways, or by a tap. `grab` then gets an event, and returns what follows the drag.
 */
export function followPress(
  press: PointerEvent,
  hold: (held: boolean) => void,
  grab: (start: PointerEvent) => (move: PointerEvent) => void,
) {
  const surface = press.currentTarget as HTMLElement;
  const listening = new AbortController();
  let follow: ((move: PointerEvent) => void) | undefined;
  const takeHold = (event: PointerEvent) => {
    hold(true);
    listening.signal.onabort = () => hold(false);
    surface.addEventListener("touchmove", preventFling, { signal: listening.signal });
    follow = grab(event);
  };
  const on = (type: `pointer${"move" | "up" | "cancel"}`, take: (event: PointerEvent) => void) =>
    surface.addEventListener(type, (event) => event.pointerId === press.pointerId && take(event), {
      signal: listening.signal,
    });

  surface.setPointerCapture(press.pointerId);
  if (press.pointerType === "mouse") takeHold(press);
  on("pointermove", (move) => {
    if (follow) return follow(move);
    if (distance(press, move) < tapDrift(press)) return;
    const sideways =
      Math.abs(move.clientX - press.clientX) > Math.abs(move.clientY - press.clientY);
    if (sideways) takeHold(move);
    else listening.abort();
  });
  on("pointerup", (lift) => {
    if (!follow && distance(press, lift) < tapDrift(press)) takeHold(lift);
    listening.abort();
  });
  on("pointercancel", () => listening.abort());
}
