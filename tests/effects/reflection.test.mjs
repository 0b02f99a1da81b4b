import assert from "node:assert/strict";
import { test } from "node:test";
import { render, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import {
  add,
  assertPicture,
  compass,
  countPixels,
  cubeCrossings,
  dot,
  onSphere,
  quaternion,
  rest,
  scale,
  sight,
  spun,
  unit,
  writeCompass,
} from "./optics.mjs";

const environment = writeCompass(scratch());
const view = { rotation: quaternion([1, 0.2, 0.1], 0.5), distance: 4.5, fov: 45 };
const nearEdge = "near an edge";

/** For each shape, the normal where a ray meets it, `nearEdge`, or nothing for a miss. */
const normals = {
  cube(eye, ray) {
    if (cubeCrossings(scale(eye, 1 / 1.03), ray).length === 0) return undefined;
    const [hit] = cubeCrossings(eye, ray);
    return hit?.margin > 0.1 && cubeCrossings(scale(eye, 1 / 0.95), ray).length > 0
      ? hit.normal
      : nearEdge;
  },
  sphere(eye, ray) {
    if (!onSphere(scale(eye, 1 / 1.03), ray)) return undefined;
    return onSphere(scale(eye, 1 / 0.93), ray) ? onSphere(eye, ray) : nearEdge;
  },
  torus(eye, ray) {
    const tube = 0.32;
    let grazed = false;
    let before = Infinity;
    for (let along = 0; along < 7;) {
      const point = add(eye, ray, along);
      const outward = add(point, unit([point[0], point[1], 0]), tube - 1);
      const gap = Math.hypot(...outward) - tube;
      grazed ||= gap < 0.03 && gap > before;
      if (gap < 1e-5) return grazed || dot(unit(outward), ray) > -0.5 ? nearEdge : unit(outward);
      along += gap;
      before = gap;
    }
    return grazed ? nearEdge : undefined;
  },
};

for (const [shape, size, time] of [
  ["cube", [200, 160], 0.6],
  ["sphere", [160, 200], 0.6],
  ["torus", [240, 240], 0.6],
  ["cube", [160, 200], 90 * 86400 + 0.25],
]) {
  test(`the ${shape} mirrors a fixed room after spinning for ${time} s`, async () => {
    const set = { ...view, shape, environment, spin: 1, rounding: 0.05, room_blur: 0 };
    const picture = await render("reflection", { size, time, set });
    const mirrored = (x, y) => {
      const { eye, ray } = sight(picture, x, y, set, time);
      const normal = normals[shape](eye, ray);
      if (normal === nearEdge) return undefined;
      const toEye = scale(ray, -1);
      return compass(
        spun(normal ? add(scale(normal, 2 * dot(normal, toEye)), toEye, -1) : ray, time),
      );
    };
    assertPicture(picture, mirrored, 4);
  });
}

const atRest = { environment: "axes", rotation: rest, distance: 5, fov: 45 };

test("at rest in axes the cube's front face is pure yellow, before a magenta wall", async () => {
  const picture = await render("reflection", { size: [120, 120], set: atRest });
  // The face's half-width is 60 / (4 tan 22.5°) = 36 pixels.
  const expected = (x, y) => {
    const out = Math.max(Math.abs(x - 59.5), Math.abs(y - 59.5));
    if (out < 31) return [255, 255, 0, 255];
    return out > 37 ? [255, 0, 255, 255] : undefined;
  };
  assertPicture(picture, expected, 0);
});

test("without the room a sphere lies on black, and its rim is smooth", async () => {
  const set = { ...atRest, shape: "sphere", show_room: false };
  const picture = await render("reflection", { size: [200, 200], set });
  const radius = 100 / Math.sqrt(24) / Math.tan(Math.PI / 8);
  const out = (x, y) => Math.hypot(x - 99.5, y - 99.5) - radius;
  assertPicture(picture, (x, y) => out(x, y) > 0.1 && [0, 0, 0, 255], 0);
  // Half a pixel inside the outline, a pixel is neither black nor as bright as any face of axes.
  const half = (x, y) => Math.abs(out(x, y) + 0.5) < 0.15;
  const dimmed = ([r, g, b]) => r + g + b > 40 && Math.max(r, g, b) < 180;
  assert.equal(
    countPixels(picture, (color, x, y) => half(x, y) && !dimmed(color)),
    0,
  );
});

test("show_rays draws V at the pointer, and N and R where they point", async (t) => {
  const side = 480;
  const server = await serve(t, { args: ["--effect", "reflection", "--size", `${side}x${side}`] });
  await server.patch("/output", { paused: true, time: 0 });
  // A black mirror with no room leaves only the diagram.
  const params = { ...atRest, shape: "sphere", show_room: false, tint: [0, 0, 0], show_rays: true };
  await server.patch("/layers/main", { params });
  const [x, y] = [290, 200];
  await server.post("/pointer", { type: "move", x: (x + 0.5) / side, y: (y + 0.5) / side });
  const picture = await server.screenshot();

  const { eye, ray } = sight(picture, x, y, params);
  const normal = onSphere(eye, ray);
  const colorAt = (point) => {
    const [right, up] = scale(point, 1 / (params.distance - point[2]) / Math.tan(Math.PI / 8));
    return picture.at(Math.floor(((1 + right) * side) / 2), Math.floor(((1 - up) * side) / 2));
  };
  assert.deepEqual(picture.at(x, y), [255, 255, 255, 255]);
  const [alongN, alongR] = [
    add(normal, normal, 0.3),
    add(normal, add(ray, normal, -2 * dot(ray, normal)), 0.7),
  ].map(colorAt);
  assert.ok(alongN[2] > alongN[0] + 80, `N is blue, not ${alongN}`);
  assert.ok(alongR[0] > alongR[2] + 80, `R is orange, not ${alongR}`);

  await server.post("/pointer", { type: "move", x: 0.98, y: 0.02 });
  assert.equal(
    countPixels(await server.screenshot(), ([r, g, b]) => r + g + b > 0),
    0,
  );
});

test("satin calms the cube's edges, and leaves its faces as they are", async () => {
  const draw = (satin) =>
    render("reflection", { size: [900, 900], time: 2.5, set: { satin, show_room: false } });
  const [plain, satin] = [await draw(0), await draw(1)];
  const roughness = [0, 0];
  let [shown, changed] = [0, 0];
  for (let at = 5; at < plain.data.length - 4; at += 4) {
    if (plain.data[at] > 0) shown++;
    if (Math.abs(plain.data[at] - satin.data[at]) <= 1) continue;
    changed++;
    for (const [i, { data }] of [plain, satin].entries()) {
      roughness[i] += Math.min(Math.abs(data[at - 4] - 2 * data[at] + data[at + 4]), 20);
    }
  }
  assert.ok(changed > 0 && changed < shown / 2, `${changed} of ${shown} pixels changed`);
  assert.ok(roughness[1] < 0.7 * roughness[0], `the edges' roughness goes from ${roughness}`);
});
