import { useRef } from "preact/hooks";
import type { Edit } from "../state/edit";
import { tidy } from "../text/format";
import { followPress } from "./press";
import { type Range, scaleOf } from "./scale";
import "./slider.css";

const keySteps: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

interface Props {
  label: string;
  range: Range;
  edit: Pick<Edit<number>, "value" | "set" | "hold">;
}

export function Slider({ label, range, edit }: Props) {
  const scale = scaleOf(range);
  const pressed = useRef(false);
  // The filled part starts at zero, so that a signed value shows its direction.
  const ends = [scale.shareOf(0), scale.shareOf(edit.value)];

  const follow = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const knob = parseFloat(getComputedStyle(currentTarget as Element).getPropertyValue("--knob"));
    edit.set(scale.atShare((clientX - left - knob / 2) / (width - knob)));
  };

  // The browser's own slider jumps to a finger that only scrolls, so it is not listened to
  // during a press. Its last word may follow the press's end.
  const onPointerDown = (press: PointerEvent) => {
    if (press.button !== 0) return;
    pressed.current = true;
    followPress(press, edit.hold, (start) => {
      follow(start);
      return follow;
    });
  };

  const release = () => setTimeout(() => (pressed.current = false));

  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    if (pressed.current) currentTarget.valueAsNumber = scale.toTrack(edit.value);
    else edit.set(scale.fromTrack(currentTarget.valueAsNumber));
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const steps = keySteps[event.key];
    if (!steps) return;
    event.preventDefault();
    edit.set(scale.nudge(edit.value, event.shiftKey ? steps * 10 : steps));
  };

  return (
    <input
      type="range"
      class="slider"
      aria-label={label}
      aria-valuetext={String(tidy(edit.value))}
      min={scale.start}
      max={scale.end}
      step={scale.trackStep}
      value={scale.toTrack(edit.value)}
      style={{ "--from": Math.min(...ends), "--to": Math.max(...ends) }}
      onPointerDown={onPointerDown}
      onMouseUp={release}
      onTouchEnd={release}
      onTouchCancel={release}
      onKeyDown={onKeyDown}
      onInput={onInput}
    />
  );
}
