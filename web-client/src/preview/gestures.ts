import { distance, preventFling, tapDrift } from "../widgets/press";
import { clamp } from "../widgets/scale";
import type { Place, RemotePointer } from "./pointer";

/** One notch of the wheel divides the distance by this. */
const zoomPerNotch = 1.1;
/** By WheelEvent.deltaMode: pixels, lines, pages. */
const unitsPerNotch = [100, 3, 1];
/** A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const touchpadPinchGain = 10;
/** How long a first finger waits to see whether it is half of a pinch. */
const pinchWaitMs = 80;

/** Turns the mouse and fingers on the preview into presses, drags and zooming. */
export class Gestures {
  private readonly fingers = new Map<number, PointerEvent>();
  /** Once two fingers have touched, none drags until all have lifted. */
  private pinched = false;
  /** The press, for as long as it has stayed near enough to be a tap. */
  private tap: PointerEvent | null = null;
  private heldBack: { place: Place; timer: number } | null = null;

  constructor(private readonly pointer: RemotePointer) {}

  readonly handlers = {
    onPointerDown: (event: PointerEvent) => this.press(event),
    onPointerMove: (event: PointerEvent) => this.move(event),
    onPointerUp: (event: PointerEvent) => this.lift(event),
    onPointerCancel: (event: PointerEvent) => this.lift(event),
    onPointerLeave: () => this.fingers.size === 0 && this.pointer.leave(),
    onTouchMove: preventFling,
    onWheel: (event: WheelEvent) => {
      event.preventDefault();
      const notches = -event.deltaY / (unitsPerNotch[event.deltaMode] ?? 1);
      const gain = event.ctrlKey ? touchpadPinchGain : 1;
      this.pointer.wheel(placeOf(event), clamp(notches * gain, -5, 5));
    },
  };

  private press(event: PointerEvent) {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, event);
    this.tap = event;
    if (this.fingers.size > 1) {
      this.pinched = true;
      this.passOnPress();
      this.pointer.leave();
    } else if (event.pointerType === "touch") {
      const timer = setTimeout(() => this.passOnPress(), pinchWaitMs);
      this.heldBack = { place: timed(placeOf(event), event), timer };
    } else {
      this.pointer.down(timed(placeOf(event), event));
    }
  }

  private passOnPress() {
    if (!this.heldBack) return;
    clearTimeout(this.heldBack.timer);
    if (!this.pinched) this.pointer.down(this.heldBack.place);
    this.heldBack = null;
  }

  private move(event: PointerEvent) {
    const before = this.spread();
    if (this.fingers.has(event.pointerId)) this.fingers.set(event.pointerId, event);
    const after = this.spread();
    if (before > 0 && after > 0) {
      this.pointer.wheel(placeOf(event), Math.log(after / before) / Math.log(zoomPerNotch));
    } else if (!this.pinched && this.hasLeftTap(event) && !this.heldBack) {
      this.pointer.move(timed(reachOf(event), event));
    }
  }

  private lift(event: PointerEvent) {
    if (!this.fingers.delete(event.pointerId)) return;
    this.passOnPress();
    if (!this.pinched && event.type === "pointerup" && this.hasLeftTap(event))
      this.pointer.move(timed(reachOf(event), event));
    this.tap = null;
    this.pointer.up();
    if (this.fingers.size === 0) this.pinched = false;
  }

  private hasLeftTap(event: PointerEvent): boolean {
    if (this.tap && distance(this.tap, event) >= tapDrift(event)) this.tap = null;
    return this.tap === null;
  }

  private spread(): number {
    const [one, other] = this.fingers.values();
    return one && other ? distance(one, other) : 0;
  }
}

const timed = (place: Place, { timeStamp }: Event) => ({ ...place, time: timeStamp / 1000 });

/** Passes 0 and 1 where a drag has left the element, so that a scene goes on turning. */
function reachOf(event: MouseEvent): Place {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
}

export function placeOf(event: MouseEvent): Place {
  const { x, y } = reachOf(event);
  return { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
}
