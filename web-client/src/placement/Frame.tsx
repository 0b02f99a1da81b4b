import { useEffect, useRef, useState } from "preact/hooks";
import type { Layer, Pair } from "../api/types";
import { layerTitle } from "../layers/title";
import { chosenLayer, placing } from "../state/selection";
import { say } from "../state/toasts";
import { Icon } from "../widgets/Icon";
import { followDrag, type Grip } from "./drag";
import { usePlaceEdit } from "./edit";
import { type Box, boxOf, fillsCanvas, rectOf, rotated, type Snapped } from "./geometry";
import { afterKey } from "./keys";

const handles: Record<string, Pair> = {
  n: [0, -1],
  e: [1, 0],
  s: [0, 1],
  w: [-1, 0],
  nw: [-1, -1],
  ne: [1, -1],
  se: [1, 1],
  sw: [-1, 1],
};

/** A side shorter than this, in pixels, has no room for a handle between its corners. */
const shortestHandled = 28;
const knobDistance = 38;

/** How far below the box's centre the knob lies: beyond a side where that is in the picture. */
function knobOffset({ centre, size, angle }: Box, [width, height]: Pair): number {
  const beyond = size[1] / 2 + knobDistance;
  const inSight = (offset: number) => {
    const [x, y] = rotated([0, offset], angle);
    return [(centre[0] + x) / width, (centre[1] + y) / height].every((at) => at > 0 && at < 1);
  };
  return [-beyond, beyond].find(inSight) ?? -Math.min(size[1], height) / 4;
}

interface Props {
  layer: Layer;
  current: boolean;
  /** The picture's size on the page. */
  canvas: Pair;
}

/** A layer's outline on the preview, with handles while it is the chosen one. */
export function Frame({ layer, current, canvas }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const { rect, angle } = usePlaceEdit(layer);
  const [drag, setDrag] = useState<{ guides: Snapped["guides"]; knob?: number } | null>(null);
  const box = boxOf(rect.value, angle.value, canvas);
  const knob = drag?.knob ?? knobOffset(box, canvas);
  const error = rect.error ?? angle.error;
  useEffect(() => void (error && say("error", error)), [error]);

  /** Gives a function that sends what differs from the last box that it was given. */
  const sender = () => {
    let last = box;
    return (next: Box) => {
      const to = rectOf(next, canvas);
      if (String(to) !== String(rectOf(last, canvas))) rect.set(to);
      if (next.angle !== last.angle) angle.set(next.angle);
      last = next;
    };
  };

  const grab = (grip: Grip) => (event: PointerEvent) => {
    const surface = element.current?.parentElement;
    if (!surface || !event.isPrimary || event.button !== 0) return;
    event.stopPropagation();
    element.current?.setPointerCapture(event.pointerId);
    chosenLayer.set(layer.id);
    const hold = (held: boolean) => [rect, angle].forEach((edit) => edit.hold(held));
    const send = sender();
    hold(true);
    followDrag(event, {
      grip,
      box,
      surface,
      onChange(next) {
        send(next);
        setDrag({ guides: next.guides, ...(grip === "turn" && { knob }) });
      },
      onEnd() {
        hold(false);
        setDrag(null);
      },
    });
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") return placing.set(false);
    if (event.key === "Enter") return chosenLayer.set(layer.id);
    const next = afterKey(box, event, canvas);
    if (!next) return;
    event.preventDefault();
    chosenLayer.set(layer.id);
    sender()(next);
  };

  const [x, y, width, height] = rect.value.map((share) => `${share * 100}%`);
  const [upright = null, level = null] = drag?.guides ?? [];
  const hasRoom = ([across, down]: Pair) =>
    (across !== 0 || box.size[0] >= shortestHandled) &&
    (down !== 0 || box.size[1] >= shortestHandled);
  return (
    <>
      <div
        ref={element}
        class="place-frame"
        role="application"
        aria-label={`Place of ${layerTitle(layer)}`}
        aria-describedby="place-keys"
        aria-current={current}
        data-full={fillsCanvas(layer)}
        tabIndex={0}
        style={{ left: x, top: y, width, height, rotate: `${angle.value}deg` }}
        onPointerDown={grab("move")}
        onKeyDown={onKeyDown}
      >
        {current &&
          Object.entries(handles)
            .filter(([, handle]) => hasRoom(handle))
            .map(([name, handle]) => (
              <span
                key={name}
                class="place-handle"
                data-handle={name}
                style={{ "--x": handle[0], "--y": handle[1], cursor: `${name}-resize` }}
                onPointerDown={grab(handle)}
              />
            ))}
        {current && (
          <span
            class="place-knob"
            data-handle="turn"
            title="Turn"
            style={{ "--offset": `${knob}px` }}
            onPointerDown={grab("turn")}
          >
            <Icon name="turn" />
          </span>
        )}
      </div>
      {upright !== null && <span class="place-guide upright" style={{ "--at": upright }} />}
      {level !== null && <span class="place-guide across" style={{ "--at": level }} />}
    </>
  );
}
