// The arithmetic of regions and corners.

import type { Pair, Quad } from "../api/types";
import { clamp } from "../widgets/scale";
import type { Corners, Screen, Screens } from "./types";

export const squareCorners: Corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const smallestRegion = 0.01;

/** Far finer than a pixel, and still readable in the file. */
const rounded = (share: number) => Math.round(share * 1e6) / 1e6;

export const canvasOf = ({ canvas, state }: Screens): Pair => canvas ?? state.canvas;

/** A screen's pixels, as someone sees them for whom the picture is upright. */
export function uprightSize(layout: Screens, index: number): Pair {
  const screen = layout.screens[index];
  const [width, height] = screen?.size ?? layout.state.screens[index]?.size ?? canvasOf(layout);
  return (screen?.rotate ?? 0) % 180 ? [height, width] : [width, height];
}

/** The corners with one somewhere else, or null if that would fold the picture over. */
export function withCorner(corners: Corners | null, index: number, [x, y]: Pair) {
  const place = [x, y].map((share) => rounded(clamp(share, -1, 2))) as Pair;
  const next = (corners ?? squareCorners).map((corner, each) =>
    each === index ? place : corner,
  ) as Corners;
  const turns = next.map((a, each) => {
    const [b, c] = [next[(each + 1) % 4]!, next[(each + 2) % 4]!];
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
  });
  return Math.min(...turns) > 1e-3 || Math.max(...turns) < -1e-3 ? { corners: next } : null;
}

/** As near to this as lies within the canvas, keeping its size if it can. */
export function withinCanvas([x, y, width, height]: Quad): Quad {
  const [across, down] = [clamp(width, smallestRegion, 1), clamp(height, smallestRegion, 1)];
  return [clamp(x, 0, 1 - across), clamp(y, 0, 1 - down), across, down].map(rounded) as Quad;
}

/** A region that is moved or, by its bottom right corner, sized. Edges catch on the others'. */
export function draggedRegion(from: Quad, by: Pair, sizing: boolean, others: Quad[], reach: Pair) {
  const along = (axis: 0 | 1): Pair => {
    const [start, length] = [from[axis], from[axis + 2]!];
    const lines = [0, 1, ...others.flatMap((one) => [one[axis], one[axis] + one[axis + 2]!])];
    const moving = sizing ? [start + length] : [start, start + length];
    const shift =
      moving
        .flatMap((edge) => lines.map((line) => line - edge))
        .find((snapped) => Math.abs(snapped - by[axis]) < reach[axis]) ?? by[axis];
    return sizing ? [start, Math.min(length + shift, 1 - start)] : [start + shift, length];
  };
  const [[x, width], [y, height]] = [along(0), along(1)];
  return withinCanvas([x, y, width, height]);
}

/**
 * Lays the screens out in rows, each pixel for pixel. A `gap` in pixels lies behind the bezels; a
 * negative one is an overlap, which is blended.
 */
export function arranged(layout: Screens, columns: number, gap: number): Screens {
  const sizes = layout.screens.map((_, index) => uprightSize(layout, index));
  const boxes: Quad[] = [];
  const bottom = () => Math.max(...boxes.map(([, y, , height]) => y + height));
  for (const [index, size] of sizes.entries()) {
    const last = boxes[index - 1];
    if (!last) boxes.push([0, 0, ...size]);
    else if (index % columns === 0) boxes.push([0, bottom() + gap, ...size]);
    else boxes.push([last[0] + last[2] + gap, last[1], ...size]);
  }
  const canvas: Pair = [Math.max(...boxes.map(([x, , width]) => x + width)), bottom()];
  const screens = layout.screens.map((screen, index): Screen => {
    const box = boxes[index]!;
    const share = (shared: boolean, side: number) => (shared && gap < 0 ? rounded(-gap / side) : 0);
    const followed = index % columns < columns - 1 && index + 1 < boxes.length;
    return {
      ...screen,
      region: box.map((pixels, each) => rounded(pixels / canvas[each % 2]!)) as Quad,
      blend: {
        ...screen.blend,
        left: share(index % columns > 0, box[2]),
        right: share(followed, box[2]),
        top: share(index >= columns, box[3]),
        bottom: share(index + columns < boxes.length, box[3]),
      },
    };
  });
  return { ...layout, canvas, screens };
}

/** With one more, on a monitor that no screen has. */
export function withNewScreen(layout: Screens): Screens {
  const { monitors, screens: states } = layout.state;
  const taken = [...states, ...layout.screens].map(({ monitor }) => monitor);
  const free = monitors.find(({ name }) => !taken.includes(name));
  const screen: Screen = {
    monitor: free?.name ?? null,
    region: [0, 0, 1, 1],
    size: null,
    rotate: layout.screens[0]?.rotate ?? 0,
    corners: null,
    blend: { left: 0, right: 0, top: 0, bottom: 0, gamma: 2.2 },
    mask: null,
  };
  return { ...layout, screens: [...layout.screens, screen] };
}
