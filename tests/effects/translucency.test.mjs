import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, difference } from "../support/picture.mjs";
import { render } from "../support/program.mjs";
import {
  assertPicture,
  countPixels,
  cubeCrossings,
  quaternion,
  rest,
  scale,
  sight,
} from "./optics.mjs";

const faceNames = ["px", "nx", "py", "ny", "pz", "nz"];
const [red, green, blue, cyan, yellow, magenta] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 255, 255],
  [255, 255, 0],
  [255, 0, 255],
];
const faceColors = [red, green, blue, cyan, yellow, magenta];
const background = [0.2, 0.4, 0.6];
const common = { background, alpha: 0.5, distance: 5, fov: 45, rotation: rest };
const size = [160, 120];

/** The background after each [colour, alpha] is laid on it in turn. */
function blend(...layers) {
  const over = (below, [color, alpha]) => below.map((x, i) => alpha * color[i] + (1 - alpha) * x);
  return [...layers.reduce(over, scale(background, 255)), 255];
}

/** Of the near and the far face at a pixel, those that each mode blends, in order. */
const blended = {
  sorted: (near, far) => [far, near],
  "depth-test": (near, far) => (near < far ? [near] : [far, near]),
  "no-depth-test": (near, far) => (near < far ? [near, far] : [far, near]),
};

async function assertMode(set, time = 0) {
  const picture = await render("translucency", { size, time, set });
  const expected = (x, y) => {
    const { eye, ray } = sight(picture, x, y, set, time * (set.spin ?? 0));
    if (cubeCrossings(scale(eye, 1 / 1.05), ray).length === 0) return blend();
    const [near, far] = cubeCrossings(eye, ray);
    if (!far || Math.min(near.margin, far.margin) < 0.2) return undefined;
    const layer = (face) => [faceColors[face], set[`opaque_${faceNames[face]}`] ? 1 : set.alpha];
    return blend(...blended[set.mode](near.face, far.face).map(layer));
  };
  assertPicture(picture, expected, 2);
  return picture;
}

test("by default the front is yellow over magenta, and the back magenta over yellow", async () => {
  const centre = async (rotation) =>
    (await render("translucency", { size, set: { background, rotation } })).at(80, 60);
  assertNear(await centre(rest), blend([magenta, 0.5], [yellow, 0.5]), 2, "the front");
  assertNear(await centre([0, 1, 0, 0]), blend([yellow, 0.5], [magenta, 0.5]), 2, "the back");
});

test("each mode blends the faces in its own order, so the three differ", async () => {
  const rotation = quaternion([1, 1.3, 0.2], 0.8);
  const pictures = await Promise.all(
    Object.keys(blended).map((mode) => assertMode({ ...common, rotation, mode })),
  );
  pictures.forEach((picture, i) => assert.ok(difference(picture, pictures[(i + 1) % 3]).max > 50));
});

test("sorted is right from every side, also after 90 days", async () => {
  for (const [step, tilt] of [0.6, -0.6, 2.5, -2.5].entries()) {
    const set = {
      ...common,
      mode: "sorted",
      alpha: 0.3,
      spin: 1,
      rotation: quaternion([1, 0, 0], tilt),
    };
    await assertMode(set, 90 * 86400 + 1.6 * step);
  }
});

test("each switch makes its own face opaque", async () => {
  // Each face has its own pattern of on and off across the three pictures.
  for (const bit of [1, 2, 4]) {
    const switches = faceNames.map((name, face) => [`opaque_${name}`, ((face + 1) & bit) !== 0]);
    for (const angle of [0.8, 3.9]) {
      await assertMode({
        ...common,
        ...Object.fromEntries(switches),
        mode: "sorted",
        rotation: quaternion([1, -1, 0], angle),
      });
    }
  }
});

test("the caption differs for each mode and leaves the cube alone", async () => {
  const ink = [];
  for (const mode of Object.keys(blended)) {
    const set = { ...common, mode, background: [0, 0, 0] };
    const [plain, captioned] = await Promise.all(
      [false, true].map((caption) =>
        render("translucency", { size: [320, 240], set: { ...set, caption } }),
      ),
    );
    const changed = (color, x, y) => color.join() !== plain.at(x, y).join();
    assert.equal(
      countPixels(captioned, (color, x, y) => y > 32 && changed(color, x, y)),
      0,
    );
    ink.push(countPixels(captioned, changed));
  }
  // The names have 6, 10 and 13 letters.
  assert.ok(ink[0] > 50 && ink[1] > ink[0] && ink[2] > ink[1], `${ink}`);
});

test("the stained glass and the wall behind it are lit by its lamp", async () => {
  const draw = (lamp) =>
    render("translucency", { size, set: { look: "stained-glass", background: "#000000", lamp } });
  const [dark, lit] = [await draw(0), await draw(1)];
  const light = (picture, x, y) => Math.max(...picture.at(x, y).slice(0, 3));
  assert.ok(light(dark, 10, 60) <= 1 && light(lit, 10, 60) > 20, "the wall");
  assert.ok(light(lit, 80, 66) > light(dark, 80, 66) + 40, "the glass");
});
