import { useRef, useState } from "preact/hooks";
import type { Pair } from "../api/types";
import type { Revise } from "../state/documents";
import { arrows } from "../widgets/arrows";
import { Button } from "../widgets/Button";
import { preventFling } from "../widgets/press";
import { followShares } from "./drag";
import { squareCorners, withCorner } from "./layout";
import type { Corners, Screen } from "./types";

const cornerNames = ["Top left", "Top right", "Bottom right", "Bottom left"];
const nudges = [
  ["left", arrows.ArrowLeft!],
  ["up", arrows.ArrowUp!],
  ["down", arrows.ArrowDown!],
  ["right", arrows.ArrowRight!],
] as const;
/** With Fine on, a corner goes this share of the finger's way. */
const fineShare = 0.1;

interface Props {
  corners: Corners | null;
  /** The upright screen's pixels. */
  size: Pair;
  onChange: (revise: Revise<Screen>, drag?: string) => void;
}

/** A drag anywhere on it moves the chosen corner, so the eyes can stay on the wall. */
export function CornerPad({ corners: given, size, onChange }: Props) {
  const pad = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState(0);
  const [fine, setFine] = useState(false);
  const corners = given ?? squareCorners;

  const nudge = (way: Pair, pixels = 1) =>
    onChange((latest) => {
      const [x, y] = (latest.corners ?? squareCorners)[chosen]!;
      const to: Pair = [x + (way[0] * pixels) / size[0], y + (way[1] * pixels) / size[1]];
      return withCorner(latest.corners, chosen, to) ?? {};
    });

  const grab = (press: PointerEvent) => {
    const index = Number((press.target as HTMLElement).dataset.corner ?? chosen);
    const share = fine ? fineShare : 1;
    setChosen(index);
    const [x, y] = corners[index]!;
    followShares(press, pad.current!, (by) => {
      const to: Pair = [x + by[0] * share, y + by[1] * share];
      // A step that folds the picture must not take the place of the last good one.
      if (!withCorner(corners, index, to)) return;
      onChange((latest) => withCorner(latest.corners, index, to) ?? {}, `corner ${index}`);
    });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = arrows[event.key];
    if (!way) return;
    event.preventDefault();
    nudge(way, event.shiftKey ? 10 : 1);
  };

  const place = corners[chosen]!.map((share, axis) => Math.round(share * size[axis]!));
  return (
    <>
      <div class="corner-pad" onPointerDown={grab} onTouchMove={preventFling} onKeyDown={onKeyDown}>
        <div ref={pad} class="screen-plan" style={{ "--shape": size[0] / size[1] || 16 / 9 }}>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={corners.join(" ")} />
          </svg>
          {corners.map(([x, y], index) => (
            <button
              key={index}
              type="button"
              class="corner-handle"
              data-corner={index}
              aria-label={`${cornerNames[index]} corner`}
              aria-current={index === chosen}
              style={{ "--x": x, "--y": y }}
              onFocus={() => setChosen(index)}
            />
          ))}
        </div>
      </div>
      <div class="row">
        {nudges.map(([name, way]) => (
          <Button
            key={name}
            icon={name}
            look="plain"
            label={`Nudge ${name}`}
            onClick={() => nudge(way)}
          />
        ))}
        <span class="grow" />
        <Button pressed={fine} label="Fine drag" onClick={() => setFine(!fine)}>
          Fine
        </Button>
        <Button
          icon="reset"
          label="Reset the corners"
          disabled={!given}
          onClick={() => onChange(() => ({ corners: null }))}
        />
      </div>
      <small class="hint" role="status">
        {cornerNames[chosen]} is at {place.join(", ")}. The arrows move it by one pixel.
      </small>
    </>
  );
}
