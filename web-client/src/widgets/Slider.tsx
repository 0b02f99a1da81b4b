import type { Edit } from "../state/edit";
import { tidy } from "../text/format";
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
  // The filled part starts at zero, so that a signed value shows its direction.
  const ends = [scale.shareOf(0), scale.shareOf(edit.value)];

  const grab = () => {
    edit.hold(true);
    const drag = new AbortController();
    drag.signal.onabort = () => edit.hold(false);
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => drag.abort(), { signal: drag.signal });
    }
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
      onPointerDown={grab}
      onKeyDown={onKeyDown}
      onInput={({ currentTarget }) => edit.set(scale.fromTrack(currentTarget.valueAsNumber))}
    />
  );
}
