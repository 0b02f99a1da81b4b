// The geometry of the 3D effects, worked out again on the CPU.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertNear, encodePng } from "../support/picture.mjs";

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scale = (a, k) => a.map((x) => x * k);
/** a + k b */
export const add = (a, b, k = 1) => a.map((x, i) => x + k * b[i]);
export const unit = (a) => scale(a, 1 / Math.hypot(...a));
const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

export const rest = [0, 0, 0, 1];
export const quaternion = (axis, angle) => [
  ...scale(unit(axis), Math.sin(angle / 2)),
  Math.cos(angle / 2),
];

export function turn(v, [x, y, z, w]) {
  const twist = cross([x, y, z], v);
  return add(add(v, twist, 2 * w), cross([x, y, z], twist), 2);
}

export const spun = (v, angle) => turn(v, quaternion([0, 1, 0], angle));

/** The eye and the ray through a pixel's centre, in a scene turned by `spin` and then `rotation`. */
export function sight({ width, height }, x, y, { rotation, distance, fov }, spin = 0) {
  const step = Math.tan((fov * Math.PI) / 360) / Math.min(width, height);
  const toScene = (v) => spun(turn(v, [...scale(rotation.slice(0, 3), -1), rotation[3]]), -spin);
  const ray = unit([(2 * x + 1 - width) * step, (height - 2 * y - 1) * step, -1]);
  return { eye: toScene([0, 0, distance]), ray: toScene(ray) };
}

/** Where a ray meets the unit sphere, first or last; undefined if it misses. */
export function onSphere(from, ray, last = false) {
  const along = -dot(from, ray);
  const half = Math.sqrt(along * along - dot(from, from) + 1);
  return Number.isNaN(half) ? undefined : add(from, ray, last ? along + half : along - half);
}

/** The faces of the cube from -1 to 1 that a ray crosses, nearest first. */
export function cubeCrossings(from, ray) {
  return [0, 1, 2, 3, 4, 5]
    .map((face) => {
      const axis = face >> 1;
      const normal = [0, 1, 2].map((i) => (i === axis ? 1 - 2 * (face & 1) : 0));
      const along = (normal[axis] - from[axis]) / ray[axis];
      const point = add(from, ray, along);
      const margin = 1 - Math.max(Math.abs(point[(axis + 1) % 3]), Math.abs(point[(axis + 2) % 3]));
      return { face, normal, along, margin };
    })
    .filter(({ margin }) => margin >= 0)
    .sort((a, b) => a.along - b.along);
}

/** The colour that stands for a direction in the environment that `writeCompass` makes. */
export const compass = (direction) => [...unit(direction).map((x) => 127.5 * (x + 1)), 255];

/** Writes six faces in OpenGL's layout (3.3, table 3.19), whose z is the scene's -z. */
export function writeCompass(folder) {
  const side = 64;
  const faces = {
    px: (s, t) => [1, -t, s],
    nx: (s, t) => [-1, -t, -s],
    py: (s, t) => [s, 1, -t],
    ny: (s, t) => [s, -1, t],
    pz: (s, t) => [s, -t, -1],
    nz: (s, t) => [-s, -t, 1],
  };
  for (const [name, direction] of Object.entries(faces)) {
    const texel = (x, y) =>
      compass(direction((2 * x + 1) / side - 1, (2 * y + 1) / side - 1)).map(Math.round);
    writeFileSync(join(folder, `${name}.png`), encodePng(side, side, texel));
  }
  return folder;
}

/** Checks every pixel for which `expected(x, y)` gives a colour, which must be a third or more. */
export function assertPicture(picture, expected, tolerance) {
  let checked = 0;
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const color = expected(x, y);
      if (!color) continue;
      assertNear(picture.at(x, y), color, tolerance, `pixel ${x}, ${y}`);
      checked++;
    }
  }
  assert.ok(checked >= (picture.width * picture.height) / 3, `only ${checked} pixels were checked`);
}

/** How many pixels satisfy `test(color, x, y)`. */
export function countPixels(picture, test) {
  let count = 0;
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) count += test(picture.at(x, y), x, y) ? 1 : 0;
  }
  return count;
}
