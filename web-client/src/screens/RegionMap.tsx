import { useRef } from "preact/hooks";
import type { Pair, Quad } from "../api/types";
import { arrows } from "../widgets/arrows";
import { preventFling } from "../widgets/press";
import { followShares } from "./drag";
import { canvasOf, draggedRegion } from "./layout";
import type { Screens } from "./types";

/** In the page's pixels. */
const snapReach = 6;

interface Props {
  layout: Screens;
  chosen: number;
  onChoose: (index: number) => void;
  onChange: (index: number, region: Quad) => void;
}

/** The canvas, with each screen's region on it to drag and size. */
export function RegionMap({ layout, chosen, onChoose, onChange }: Props) {
  const map = useRef<HTMLDivElement>(null);
  const [width, height] = canvasOf(layout);
  const regions = layout.screens.map(({ region }) => region);

  const grab = (press: PointerEvent, index: number) => {
    const sizing = (press.target as Element).matches(".region-handle");
    const others = regions.filter((_, each) => each !== index);
    onChoose(index);
    followShares(press, map.current!, (by, size) => {
      const reach = size.map((side) => snapReach / side) as Pair;
      onChange(index, draggedRegion(regions[index]!, by, sizing, others, reach));
    });
  };

  const nudge = (event: KeyboardEvent, index: number) => {
    const way = arrows[event.key];
    if (!way) return;
    event.preventDefault();
    const pixels = event.shiftKey ? 10 : 1;
    const by: Pair = [(way[0] * pixels) / width, (way[1] * pixels) / height];
    onChange(index, draggedRegion(regions[index]!, by, false, [], [0, 0]));
  };

  return (
    <div ref={map} class="screen-plan" style={{ "--shape": width / height || 16 / 9 }}>
      {regions.map(([x, y, across, down], index) => (
        <button
          key={index}
          type="button"
          class={`screen-region ${layout.state.screens[index]?.missing ? "missing" : ""}`}
          aria-label={`Region of screen ${index + 1}`}
          aria-current={index === chosen}
          style={{ "--x": x, "--y": y, "--across": across, "--down": down }}
          onPointerDown={(press) => grab(press, index)}
          onTouchMove={preventFling}
          onClick={() => onChoose(index)}
          onKeyDown={(event) => nudge(event, index)}
        >
          {index + 1}
          {index === chosen && <span class="region-handle" />}
        </button>
      ))}
    </div>
  );
}
