// A machine whose screens show a part of the canvas draws only that, and the parts fit together.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

const canvas = [322, 182];
const [width, height] = canvas.map((side) => side / 2);
const quarters = [0, 1].flatMap((row) => [0, 1].map((column) => [column, row]));

function quarterOf(picture, [column, row]) {
  const rows = Array.from({ length: height }, (_, y) => {
    const start = ((row * height + y) * picture.width + column * width) * 4;
    return picture.data.subarray(start, start + width * 4);
  });
  return { width, height, data: Buffer.concat(rows) };
}

function pixelsOff(one, other, levels) {
  assert.equal(one.data.length, other.data.length);
  const pixels = new Set();
  one.data.forEach((level, i) => {
    if (Math.abs(level - other.data[i]) > levels) pixels.add(Math.floor(i / 4));
  });
  return pixels.size;
}

test("four quarters match the whole canvas", async (t) => {
  const server = await serve(t, { args: ["--fps", 120] });
  await server.patch("/output", { paused: true, time: 7 });
  const drawn = async () => (await server.get("/screens")).state.drawn;

  /** Gives the share of the canvas that was drawn for a quarter. */
  async function compare(layers, levels = 2) {
    await server.put("/screens", { canvas });
    await server.put("/show", { layers });
    const whole = await server.screenshot();
    for (const [column, row] of quarters) {
      await server.put("/screens", {
        canvas,
        screens: [{ region: [column / 2, row / 2, 0.5, 0.5] }],
      });
      const part = await server.screenshot({ screen: 1 });
      const off = pixelsOff(part, quarterOf(whole, [column, row]), levels);
      // Mesa 25's llvmpipe gives one pixel of refraction's sky, drawn whole, another colour.
      const allowed = layers.at(-1).effect === "refraction" ? 1 : 0;
      assert.ok(off <= allowed, `${layers.at(-1).id} has ${off} pixels off at ${column}, ${row}`);
    }
    const [, , ...size] = await drawn();
    return (size[0] * size[1]) / (canvas[0] * canvas[1]);
  }

  const backdrop = { id: "back", effect: "picture", params: { image: "tiles", fit: "cover" } };
  for (const { id, kind, stateful } of await server.get("/effects")) {
    if (stateful || kind === "transition") continue;
    await t.test(`for ${id}`, async () => {
      const share = await compare([backdrop, { id: "main", effect: id }]);
      assertNear(share, kind === "filter" ? 1 : 0.25, 0.02, "the share that is drawn");
    });
  }

  await t.test("for layers that are placed, turned and blended", async () => {
    const placed = [
      { id: "across", effect: "galaxy", rect: [0.203, -0.1, 0.6, 0.81], blend: "difference" },
      { id: "turned", effect: "text", rect: [0.2, 0.3, 0.6, 0.4], angle: 20, opacity: 0.7 },
      { id: "aside", effect: "blur", rect: [0, 0, 0.2, 0.2] },
    ];
    for (const layer of placed) {
      // A galaxy that is placed partly off the canvas is known to be one level further off.
      const share = await compare([backdrop, layer], layer.effect === "galaxy" ? 3 : 2);
      assertNear(share, 0.25, 0.02, `the share that is drawn under ${layer.id}`);
    }
  });

  await t.test("for an effect that is given what lies below", async () => {
    const params = { image: "@below" };
    const rect = [0.3, 0.3, 0.5, 0.5];
    assert.equal(await compare([backdrop, { id: "main", effect: "glass-lens", params, rect }]), 1);
  });

  await t.test("picking works outside what is drawn", async () => {
    await server.put("/show", { layers: [{ id: "main", effect: "picking" }] });
    const picks = () =>
      Promise.all([0.3, 0.4, 0.5, 0.6, 0.7].map((x) => server.get(`/pick?x=${x}&y=0.45`)));
    const fromQuarter = await picks();
    await server.put("/screens", { canvas });
    assert.deepEqual(fromQuarter, await picks());
    assert.ok(fromQuarter.some(({ object }) => object > 0));
  });

  await t.test("all is drawn while somebody looks at the canvas, or with `whole`", async () => {
    const screens = [{ region: [0, 0, 0.5, 0.5] }];
    await server.put("/screens", { canvas, screens });
    await server.patch("/output", { paused: false });
    assert.equal((await server.screenshot()).width, canvas[0]);
    await until(async () => (await drawn())[2] < canvas[0], "the quarter again");
    await server.put("/screens", { canvas, screens, whole: true });
    await until(async () => (await drawn())[2] === canvas[0], "the whole");
  });
});
