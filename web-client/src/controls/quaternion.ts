import type { Quad } from "../api/types";

export type Vector = [number, number, number];

const perDegree = Math.PI / 180;

/** The turn `b` and then the turn `a`. */
export function multiply([ax, ay, az, aw]: Quad, [bx, by, bz, bw]: Quad): Quad {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

/** A turn about `axis`, by its length in radians. */
export function turnAbout([x, y, z]: Vector): Quad {
  const angle = Math.hypot(x, y, z);
  const scale = angle && Math.sin(angle / 2) / angle;
  return [x * scale, y * scale, z * scale, Math.cos(angle / 2)];
}

export function turned(turn: Quad, vector: Vector): Vector {
  const inverse: Quad = [-turn[0], -turn[1], -turn[2], turn[3]];
  const [x, y, z] = multiply(multiply(turn, [...vector, 0]), inverse);
  return [x, y, z];
}

/** Degrees about z, then y, then x: so x always tilts the scene towards the viewer. */
export function fromDegrees([x, y, z]: Vector): Quad {
  const tilted = multiply(turnAbout([x * perDegree, 0, 0]), turnAbout([0, y * perDegree, 0]));
  return multiply(tilted, turnAbout([0, 0, z * perDegree]));
}

/** The inverse of fromDegrees, to a tenth of a degree. */
export function toDegrees(turn: Quad): Vector {
  const [right, up, out] = [
    turned(turn, [1, 0, 0]),
    turned(turn, [0, 1, 0]),
    turned(turn, [0, 0, 1]),
  ];
  const upright = Math.hypot(out[1], out[2]);
  const y = Math.atan2(out[0], upright);
  // A quarter turn about y lays the other two axes on each other, and x then stands for both.
  const [x, z] =
    upright < 1e-6
      ? [Math.atan2(up[2], up[1]), 0]
      : [Math.atan2(-out[1], out[2]), Math.atan2(-up[0], right[0])];
  const angles: Vector = [x, y, z];
  // Each turn has two spellings; take the one with less in x and z, so that y can pass 90.
  const opposite = (angle: number) => angle - Math.PI * (angle > 0 ? 1 : -1);
  const other: Vector = [opposite(x), -opposite(y), opposite(z)];
  const best = Math.abs(x) + Math.abs(z) > Math.PI + 1e-6 ? other : angles;
  return best.map((angle) => Math.round((angle / perDegree) * 10) / 10) as Vector;
}
