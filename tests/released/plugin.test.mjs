// plugin/sampler.cpp, as an author built it for release 1.0, and as they would build it today.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, encodePng } from "../support/picture.mjs";
import { assertProblem } from "../support/probe.mjs";
import { build, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

const [width, height] = [64, 32];
const [red, blue, black] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 0, 0],
];
const bytes = (...shares) => shares.map((share) => 255 * share);

/** The pcg4d hash of Jarzynski and Olano, as shares of its range. */
function pcg4d(...words) {
  const v = Uint32Array.from(words, (word) => word * 1664525 + 1013904223);
  const mix = () => v.forEach((_, i) => (v[i] += Math.imul(v[[1, 2, 0, 1][i]], v[(i + 3) % 4])));
  mix();
  v.forEach((word, i) => (v[i] ^= word >>> 16));
  mix();
  return [...v].slice(0, 3).map((word) => word / 2 ** 32);
}

function assertColumns(picture, y, columns) {
  columns.forEach((color, x) => assertNear(picture.at(x, y), color, 1, `column ${x}`));
}

async function checkSampler(t, library) {
  // Alone in a folder, it draws with the GLSL that was built into it.
  const folder = scratch();
  copyFileSync(join(build, "test-effects/sampler", library), join(folder, "sampler.so"));
  const args = ["--effects", folder, "--effect", "sampler"];
  const server = await serve(t, { size: [width, height], args });
  const redOverBlue = encodePng(64, 32, (x, y) => (y < 16 ? red : blue));
  await server.put("/images/halves", redOverBlue);
  await server.patch("/output", { paused: true, time: 0 });
  await server.patch("/output", { time: 7.2 });
  async function draw(scene, params) {
    await server.patch("/layers/main", { params: { scene, rotation: [0, 0, 0, 1], ...params } });
    return server.screenshot();
  }

  await t.test("each kind of parameter, and the frame, reach its shader", async () => {
    await server.screenshot();
    const picture = await draw("values", {
      ...{ level: 0.2, count: 77, flag: true, side: "right", press: true, word: "seven77" },
      ...{ tint: [0.4, 0.6, 0.8, 1], place: [0.25, 0.75], rotation: [0.1, 0.5, 0.7, 0.5] },
      ...{ picture: "halves", room: "halves" },
    });
    assertColumns(picture, 7, [
      [51, 77, 255],
      [255, 255 * ((7.2 * 0.5) % 1), 1],
      bytes(0.4, 0.6, 0.8),
      [...bytes(0.25, 0.75), 7],
      bytes(0.1, 0.5, 0.7),
      red,
      red,
      [width, height, width],
      [7, ...bytes(0.2, 0.5)],
      bytes(9.5 / width, 1 - 7.5 / height, 8.5 / 16),
    ]);
  });

  await t.test("the SDK's GLSL functions give what they gave", async () => {
    assertColumns(await draw("functions"), 0, [
      bytes(2 / height, Math.hypot(2, 1) / 4, 0.5),
      bytes((8 * 2) / height, Math.tan(Math.asin(1 / 3)), 3 / 4),
      bytes(0.4, 0.4, 0.4),
      [0x10, 0x20, 0x30],
      bytes(0.2, 0.6, 0.8),
      red,
      bytes(...pcg4d(1, 2, 3, 0)),
      bytes(...pcg4d(4, 5, 0, 0)),
      bytes(0.8 * Math.SQRT1_2, 0.8 * Math.SQRT1_2, 0.6),
      bytes(Math.sqrt(3) / 2, 0.5, 0),
      bytes(0.5, Math.sqrt(3) / 2, 0),
      bytes(0, 1, 0),
    ]);
  });

  await t.test("its sky turns with the camera", async () => {
    const topAndBottom = async (rotation) => {
      const picture = await draw("sky", { room: "halves", rotation });
      return [...picture.at(32, 2).slice(0, 3), ...picture.at(32, 29).slice(0, 3)];
    };
    assertNear(await topAndBottom([0, 0, 0, 1]), [...red, ...blue], 1);
    assertNear(await topAndBottom([0, 0, 1, 0]), [...blue, ...red], 1);
  });

  await t.test("its cube is in perspective, and is picked", async () => {
    // The fifth face, +z, is 2 from the eye, so at 90° it spans half the height.
    const picture = await draw("cube");
    const reds = [23, 24, 39, 40].map((x) => picture.at(x, 16)[0]);
    assert.deepEqual(reds, [0, 200, 200, 0]);
    const { object, name } = await server.get("/pick?x=0.5&y=0.5");
    assert.deepEqual([object, name], [200, "face"]);
  });

  await t.test("its stroke has its place and width", async () => {
    const picture = await draw("stroke", { tint: [0, 0, 1, 1] });
    const column = [5, 6, 9, 10].flatMap((y) => picture.at(32, y).slice(0, 3));
    assertNear(column, [black, blue, blue, black].flat(), 1);
  });

  await t.test("its glow blurs an edge by a Gaussian of two pixels", async () => {
    const picture = await draw("glow");
    const row = [24, 29, 31, 32, 34, 39].map((x) => picture.at(x, 16)[0]);
    // The normal distribution at 3.75, 1.25 and 0.25 deviations.
    assertNear(row, bytes(1, 0.894, 0.599, 0.401, 0.106, 0), 4);
  });

  await t.test("its validator is asked", async () => {
    const reply = await server.request("PATCH", "/layers/main", { params: { word: "a b" } });
    assertProblem(reply, 422, /one word only/);
  });
}

test("a plugin built with the headers of 1.0", (t) => checkSampler(t, "sampler_released.so"));
test("its source built with today's headers", (t) => checkSampler(t, "sampler_today.so"));
