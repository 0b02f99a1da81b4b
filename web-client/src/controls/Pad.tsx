import type { ComponentChildren } from "preact";
import { NumberField } from "../widgets/fields";
import { followPress } from "../widgets/press";
import type { Range } from "../widgets/scale";

interface Props {
  label: string;
  /** The same value as numbers, which is also how the keyboard reaches it. */
  numbers: number[];
  unit?: string;
  ranges?: Partial<Range>[];
  onNumbers: (numbers: number[]) => void;
  onHold: (held: boolean) => void;
  /** Gets the press, and returns what follows the drag. Without it there are only numbers. */
  onGrab?: (press: PointerEvent) => (move: PointerEvent) => void;
  /** SVG content. */
  children?: ComponentChildren;
}

/** A surface to drag on, beside a field for each axis. */
export function Pad(props: Props) {
  const { label, numbers, unit, ranges, onNumbers, onHold, onGrab, children } = props;
  const grab = (press: PointerEvent) => {
    if (press.button === 0 && onGrab) followPress(press, onHold, onGrab);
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
              range={ranges?.[axis]}
              value={number}
              onChange={(to) => onNumbers(numbers.map((old, index) => (index === axis ? to : old)))}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
