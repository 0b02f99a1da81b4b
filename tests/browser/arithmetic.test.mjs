// The panel's sums, which need no browser.

import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { root } from "../support/program.mjs";

function load(path) {
  const entryPoints = [join(root, "web-client/src", path)];
  const [{ text }] = buildSync({ entryPoints, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

const { scaleOf } = await load("widgets/scale.ts");
const { fromDegrees, toDegrees, turned } = await load("controls/quaternion.ts");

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
