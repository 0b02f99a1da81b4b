import { useState } from "preact/hooks";
import { arrows } from "../widgets/arrows";
import { clamp } from "../widgets/scale";
import type { Place, RemotePointer } from "./pointer";

export const keyHelp = "Arrows point, Shift and arrows drag, Enter clicks, + and − zoom";

const stride = 0.025;
const zoomKeys: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

/** A cursor on the preview that the keyboard moves. */
export function useKeyCursor(pointer: RemotePointer) {
  const [cursor, setCursor] = useState<Place>({ x: 0.5, y: 0.5 });
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = arrows[event.key];
    const notches = zoomKeys[event.key];
    if (way) {
      const x = clamp(cursor.x + way[0] * stride, 0, 1);
      const y = clamp(cursor.y + way[1] * stride, 0, 1);
      if (event.shiftKey) pointer.down(cursor);
      pointer.move({ x, y });
      pointer.up();
      setCursor({ x, y });
    } else if (notches) {
      pointer.wheel(cursor, notches);
    } else if (event.key === "Enter" || event.key === " ") {
      pointer.down(cursor);
      pointer.up();
    } else {
      return;
    }
    event.preventDefault();
  };
  return { cursor, onKeyDown };
}
