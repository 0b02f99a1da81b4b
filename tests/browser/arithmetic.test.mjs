// The panel's sums, which need no browser.

import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { root } from "../support/program.mjs";

function load(path) {
  const entryPoints = [join(root, "web-client/src", path)];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

const { scaleOf } = await load("widgets/scale.ts");
const { fromDegrees, toDegrees, turned } = await load("controls/quaternion.ts");
const {
  boxOf,
  centredRect,
  moved,
  rectOf,
  resized,
  turned: turnedBox,
} = await load("placement/geometry.ts");

const ranges = [
  { min: 0, max: 1 },
  { min: -0.003, max: 0.0071 },
  { min: 0.001, max: 100 },
  { min: 0.5, max: 2, step: 0.4 },
  { min: 1, max: 8, whole: true },
  { min: 1, max: 10_000, whole: true },
  { min: 1000, max: 2_000_000, whole: true },
];

test("arrow keys walk every slider from one limit to the other, never sticking", () => {
  for (const range of ranges) {
    for (const [from, to, way] of [
      [range.min, range.max, 1],
      [range.max, range.min, -1],
    ]) {
      let presses = 0;
      for (let value = from; value !== to; presses++) {
        const next = scaleOf(range).nudge(value, way);
        const where = `${value} to ${next} in ${JSON.stringify(range)}`;
        assert.ok((next - value) * way > 0 && (to - next) * way >= 0, where);
        assert.ok(!range.whole || Number.isInteger(next), where);
        value = next;
      }
      assert.ok(presses <= 120, `${presses} presses in ${JSON.stringify(range)}`);
    }
  }
});

test("a slider gives round numbers, and a very wide one has the geometric mean in its middle", () => {
  assert.equal(scaleOf({ min: 0, max: 1 }).atShare(0.30004), 0.3);
  assert.equal(scaleOf({ min: 1, max: 10_000, whole: true }).atShare(0.5), 100);
  assert.equal(scaleOf({ min: 3, max: 3 }).atShare(0.5), 3);
});

test("a quarter turn about y is right-handed", () => {
  assertNear(fromDegrees([0, 90, 0]), [0, Math.SQRT1_2, 0, Math.SQRT1_2], 1e-12);
  assertNear(turned(fromDegrees([0, 90, 0]), [0, 0, 1]), [1, 0, 0], 1e-12);
});

test("the degrees shown for a rotation give that rotation back, at the poles too", () => {
  const angles = [-180, -135, -90, -20, 0, 45, 90, 170];
  for (const degrees of angles.flatMap((x) =>
    angles.flatMap((y) => angles.map((z) => [x, y, z])),
  )) {
    const turn = fromDegrees(degrees);
    const again = fromDegrees(toDegrees(turn));
    assertNear(
      turned(again, [1, 2, 3]),
      turned(turn, [1, 2, 3]),
      1e-6,
      `a point turned by ${degrees}`,
    );
  }
  assertNear(toDegrees(fromDegrees([10, 135, 0])), [10, 135, 0], 0);
});

const canvas = { size: [400, 200], reach: 8 };

test("a turned layer snaps by its outline, and its centre cannot leave the picture", () => {
  const diamond = { centre: [100, 60], size: [40, 40], angle: 45 };
  const { centre, guides } = moved(diamond, [-68, 37], canvas);
  assertNear(centre, [20 * Math.SQRT2, 100], 1e-9);
  assert.deepEqual(guides, [0, 0.5]);
  assertNear(moved(diamond, [900, -900], canvas).centre, [400, 0], 0);
});

test("a side of a turned layer is pulled along its own axis, and the opposite one stays", () => {
  const upright = { centre: [100, 60], size: [40, 20], angle: 90 };
  const { centre, size } = resized(upright, [1, 0], [7, 50], canvas);
  assertNear([...centre, ...size], [100, 85, 90, 20], 1e-9);
});

test("a corner pulled past its opposite leaves a small layer of the same shape", () => {
  const box = boxOf([0.25, 0.25, 0.5, 0.25], 0, canvas.size);
  const rect = rectOf(resized(box, [1, 1], [-900, -900], canvas), canvas.size);
  assertNear(rect, [0.25, 0.25, 0.04, 0.02], 1e-9);
});

test("angles snap near every 45 degrees, and go the short way round", () => {
  const from = (angle, by) => turnedBox({ angle }, by, true).angle;
  assert.deepEqual([from(0, 42), from(0, 38), from(170, 30), from(10, -12)], [45, 38, -160, 0]);
});

test("a new layer has its picture's shape, be that wide or tall", () => {
  assertNear(centredRect(4, 2, 0.4), [0.3, 0.4, 0.4, 0.2], 1e-9);
  assertNear(centredRect(0.5, 2, 0.4), [0.45, 0.3, 0.1, 0.4], 1e-9);
});
