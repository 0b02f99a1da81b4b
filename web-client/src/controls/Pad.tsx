import type { ComponentChildren } from "preact";
import { NumberField } from "../widgets/fields";

interface Props {
  label: string;
  /** The same value as numbers, which is also how the keyboard reaches it. */
  numbers: number[];
  unit?: string;
  onNumbers: (numbers: number[]) => void;
  onHold: (held: boolean) => void;
  /** Gets the press, and returns what follows the drag. Without it there are only numbers. */
  onGrab?: (press: PointerEvent) => (move: PointerEvent) => void;
  /** SVG content. */
  children?: ComponentChildren;
}

/** A surface to drag on, beside a field for each axis. */
export function Pad({ label, numbers, unit, onNumbers, onHold, onGrab, children }: Props) {
  const grab = (press: PointerEvent) => {
    if (press.button !== 0 || !onGrab) return;
    const surface = press.currentTarget as SVGElement;
    const drag = new AbortController();
    const { signal } = drag;
    signal.onabort = () => onHold(false);
    onHold(true);
    surface.setPointerCapture(press.pointerId);
    surface.addEventListener("pointermove", onGrab(press), { signal });
    surface.addEventListener("lostpointercapture", () => drag.abort(), { signal });
  };
  return (
    <div class="control-pad">
      {onGrab && (
        <svg aria-hidden="true" onPointerDown={grab}>
          {children}
        </svg>
      )}
      <div class="stack">
        {numbers.map((number, axis) => (
          <div key={axis} class="row">
            {"XYZ"[axis]}
            <NumberField
              label={`${label} ${"XYZ"[axis]}`}
              unit={unit}
              value={number}
              onChange={(to) => onNumbers(numbers.map((old, index) => (index === axis ? to : old)))}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
