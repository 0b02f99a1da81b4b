import type { Pair, Quad } from "../api/types";
import { clamp } from "../widgets/scale";

export const fullRect: Quad = [0, 0, 1, 1];

export const fillsCanvas = ({ rect, angle }: { rect: Quad; angle: number }) =>
  angle === 0 && rect.every((value, at) => value === fullRect[at]);

/** A layer's place in the preview's pixels, which are square, as shares of the canvas are not. */
export interface Box {
  centre: Pair;
  size: Pair;
  angle: number;
}

export interface Canvas {
  size: Pair;
  /** How near a line draws a box to it, in pixels. With 0 nothing snaps. */
  reach: number;
}

/** `guides` has the upright and the level line that it snapped to, as shares of the canvas. */
export type Snapped = Box & { guides: [number | null, number | null] };

const axes = [0, 1] as const;
const lines = [0, 0.5, 1];
const smallestShare = 0.02;
const largestShare = 4;
const angleStop = 45;
const angleReach = 4;

const pair = (of: (axis: 0 | 1) => number): Pair => [of(0), of(1)];
export const minus = (one: Pair, other: Pair) => pair((axis) => one[axis] - other[axis]);
const degreesOf = ([x, y]: Pair) => (Math.atan2(y, x) * 180) / Math.PI;

export function rotated([x, y]: Pair, degrees: number): Pair {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [cos * x - sin * y, sin * x + cos * y];
}

export const boxOf = ([x, y, width, height]: Quad, angle: number, [across, down]: Pair): Box => ({
  centre: [(x + width / 2) * across, (y + height / 2) * down],
  size: [width * across, height * down],
  angle,
});

export function rectOf({ centre, size }: Box, canvas: Pair): Quad {
  const corner = pair((axis) => (centre[axis] - size[axis] / 2) / canvas[axis]);
  const extent = pair((axis) => size[axis] / canvas[axis]);
  return [...corner, ...extent].map((share) => Number(share.toFixed(5)) || 0) as Quad;
}

/** A rectangle in the middle of the canvas, with the given shape, and `share` of it at most. */
export function centredRect(shape: number, canvasShape: number, share: number): Quad {
  const height = Math.min(share, (share * canvasShape) / shape);
  const size = pair((axis) => Math.max(smallestShare, axis ? height : height * shape));
  return rectOf({ centre: [canvasShape / 2, 0.5], size, angle: 0 }, [canvasShape, 1]);
}

function nearest<T extends { gap: number }>(candidates: T[], reach: number): T | undefined {
  return candidates
    .filter(({ gap }) => Math.abs(gap) < reach)
    .sort((one, other) => Math.abs(one.gap) - Math.abs(other.gap))[0];
}

/** Its outline snaps to the edges, and its centre to the middle. The centre stays in sight. */
export function moved(box: Box, by: Pair, canvas: Canvas): Snapped {
  const corners = [rotated(box.size, box.angle), rotated(box.size, -box.angle)];
  const result: Snapped = { ...box, centre: [...box.centre], guides: [null, null] };
  for (const axis of axes.filter((axis) => by[axis] !== 0)) {
    const extent = Math.max(...corners.map((corner) => Math.abs(corner[axis])));
    const wanted = clamp(box.centre[axis] + by[axis], 0, canvas.size[axis]);
    const gapTo = (line: number) => line * canvas.size[axis] + (0.5 - line) * extent - wanted;
    const snap = nearest(
      lines.map((line) => ({ line, gap: gapTo(line) })),
      canvas.reach,
    );
    result.centre[axis] = wanted + (snap?.gap ?? 0);
    result.guides[axis] = snap?.line ?? null;
  }
  return result;
}

/** The factor, or the nearest one that leaves the sides in `which` a size that can be handled. */
function allowed(factor: number, { size }: Box, which: Pair, canvas: Canvas): number {
  const shares = axes.filter((axis) => which[axis]).map((axis) => size[axis] / canvas.size[axis]);
  const least = Math.min(1, smallestShare / Math.min(...shares));
  return clamp(factor, least, largestShare / Math.max(...shares));
}

/**
 * Pulls a handle, such as [1, -1] for the top right corner, while the opposite one stays. A corner
 * keeps the shape, and a side stretches it.
 */
export function resized(box: Box, handle: Pair, by: Pair, canvas: Canvas): Snapped {
  const span = rotated([handle[0] * box.size[0], handle[1] * box.size[1]], box.angle);
  const anchor = pair((axis) => box.centre[axis] - span[axis] / 2);
  const length = Math.hypot(...span);
  const wanted = 1 + (by[0] * span[0] + by[1] * span[1]) / length ** 2;
  const crossings = axes.flatMap((axis) =>
    lines.map((line) => {
      const factor = (line * canvas.size[axis] - anchor[axis]) / span[axis];
      return { axis, line, factor, gap: (factor - wanted) * length };
    }),
  );
  const snap = nearest(crossings, canvas.reach);
  const factor = allowed(snap?.factor ?? wanted, box, handle, canvas);
  return {
    centre: pair((axis) => anchor[axis] + (span[axis] * factor) / 2),
    size: pair((axis) => box.size[axis] * (handle[axis] ? factor : 1)),
    angle: box.angle,
    guides: [snap?.axis === 0 ? snap.line : null, snap?.axis === 1 ? snap.line : null],
  };
}

/** About its centre. `which` has 1 for each side that changes. */
export function scaled(box: Box, factor: number, which: Pair, canvas: Canvas): Box {
  const by = allowed(factor, box, which, canvas);
  return { ...box, size: pair((axis) => box.size[axis] * (which[axis] ? by : 1)) };
}

/** To whole degrees, above -180 and up to 180. */
export function turned(box: Box, degrees: number, snaps: boolean): Box {
  const wanted = Math.round(box.angle + degrees);
  const stop = Math.round(wanted / angleStop) * angleStop;
  const angle = snaps && Math.abs(stop - wanted) <= angleReach ? stop : wanted;
  return { ...box, angle: angle - 360 * Math.ceil((angle - 180) / 360) || 0 };
}

/** Turns it as far as a line has turned, from pointing along `from` to pointing along `to`. */
export const swung = (box: Box, from: Pair, to: Pair, canvas: Canvas) =>
  turned(box, degreesOf(to) - degreesOf(from), canvas.reach > 0);

/** Follows two fingers, which move, size and turn it at once. */
export function pinched(box: Box, from: [Pair, Pair], to: [Pair, Pair], canvas: Canvas): Snapped {
  const [before, after] = [minus(...from), minus(...to)];
  const sized = scaled(box, Math.hypot(...after) / (Math.hypot(...before) || 1), [1, 1], canvas);
  const by = pair((axis) => (to[0][axis] + to[1][axis] - from[0][axis] - from[1][axis]) / 2);
  return moved(swung(sized, before, after, canvas), by, canvas);
}
