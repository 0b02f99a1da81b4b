import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";

const files = {
  // Red grows to the right and green downwards; blue is the effect's own width in pixels.
  "ramps.fs": `/*{}*/ void main() {
    gl_FragColor = vec4(isf_FragNormCoord.x, 1.0 - isf_FragNormCoord.y, RENDERSIZE.x / 255.0, 1.0);
  }`,
  "mirror.fs": `/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}*/ void main() {
    gl_FragColor = IMG_NORM_PIXEL(inputImage, vec2(1.0 - isf_FragNormCoord.x, isf_FragNormCoord.y));
  }`,
};
const [width, height] = [200, 100];
const blue = { id: "main", effect: "probe", params: { color: [0, 0, 1] } };

test("a layer's place", async (t) => {
  const server = await serveProbe(t, { files, size: [width, height] });
  const show = (...layers) => server.put("/show", { layers });

  for (const [rect, angle] of [
    [[0.1, 0.2, 0.4, 0.5], 0],
    [[-0.25, 0.7, 0.5, 0.6], 0],
    [[0.3, 0.3, 0.4, 0.4], 90],
    [[0.3, 0.3, 0.4, 0.4], -30],
    [[0.6, 0.1, 0.3, 0.4], 180],
  ]) {
    await t.test(`${rect} at ${angle} degrees is the effect's whole canvas`, async () => {
      await show(blue, { id: "top", effect: "ramps", rect, angle });
      const picture = await server.screenshot();
      const [left, top, w, h] = rect.map((share, i) => share * (i % 2 ? height : width));
      const [cos, sin] = [Math.cos, Math.sin].map((f) => f((angle * Math.PI) / 180));
      let inside = 0;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const [dx, dy] = [x + 0.5 - left - w / 2, y + 0.5 - top - h / 2];
          const [u, v] = [dx * cos + dy * sin + w / 2, dy * cos - dx * sin + h / 2];
          const depth = Math.min(u, w - u, v, h - v);
          if (angle !== 0 && Math.abs(depth) < 0.6) continue;
          const expected = depth > 0 ? [(255 * u) / w, (255 * v) / h, w] : [0, 0, 255];
          assertNear(picture.at(x, y), expected, 1.5, `the pixel ${x}, ${y}`);
          if (depth > 0) inside++;
        }
      }
      assert.ok(inside > 500);
    });
  }

  await t.test("a filter works on the part under it", async () => {
    const rect = [0.5, 0, 0.5, 0.5];
    await show({ id: "main", effect: "ramps" }, { id: "top", effect: "mirror", rect });
    const picture = await server.screenshot();
    const ramps = (x, y) => [(255 * (x + 0.5)) / width, (255 * (y + 0.5)) / height];
    assertNear(picture.at(110, 10), ramps(189, 10), 1.5);
    assertNear(picture.at(110, 60), ramps(110, 60), 1.5);
  });

  await t.test("every blend keeps to it, and so does the bottom layer", async () => {
    const red = { effect: "probe", params: { color: [1, 0, 0] } };
    await show(
      { ...blue, rect: [0, 0, 0.5, 1] },
      { id: "top", ...red, blend: "add", rect: [0.25, 0, 0.5, 1] },
    );
    const picture = await server.screenshot();
    assert.deepEqual(
      [25, 75, 125, 175].map((x) => picture.at(x, 50).slice(0, 3)),
      [
        [0, 0, 255],
        [255, 0, 255],
        [255, 0, 0],
        [0, 0, 0],
      ],
    );
  });

  await t.test("glides in a fade, in a pause too", async () => {
    await server.patch("/output", { paused: true });
    await show({ ...blue, rect: [0, 0, 0.1, 1] });
    await server.patch("/layers/main", { rect: [0.9, 0, 0.1, 1], fade: 4 });
    const leftEdge = async () => {
      const picture = await server.screenshot();
      return Array.from({ length: width }, (_, x) => picture.at(x, 0)[2]).indexOf(255);
    };
    await until(async () => (await leftEdge()) % 180 !== 0, "a place in between");
    await until(async () => (await leftEdge()) === 180, "the end");
  });

  await t.test("the pointer goes to the layer under it, in that layer's own terms", async () => {
    const top = { id: "top", effect: "probe", params: { shows: "pointer" } };
    await show(blue, { ...top, rect: [0.5, 0.25, 0.25, 0.5], angle: 90 });
    assert.equal((await server.post("/pointer", { type: "move", x: 0.1, y: 0.5 })).layer, "main");
    // The layer is a square. Turned clockwise, its top left corner is at the top right.
    const down = await server.post("/pointer", { type: "down", x: 0.7, y: 0.3 });
    assert.equal(down.layer, "top");
    assertNear((await server.get("/layers/top")).params.center, [0.1, 0.2], 1e-9);
    assertNear((await server.screenshot()).at(125, 50), [25.5, 51, 255], 1.5);
    await server.post("/pointer", { type: "up" });
  });

  await t.test("picking follows it", async () => {
    const picks = (points) =>
      Promise.all(points.map(async ([x, y]) => (await server.get(`/pick?x=${x}&y=${y}`)).object));
    const points = Array.from({ length: 40 }, (_, i) => [
      0.3575 + (i % 8) * 0.04,
      0.305 + (i >> 3) * 0.1,
    ]);
    await show({ id: "main", effect: "picking" });
    const whole = await picks(points);
    assert.ok(new Set(whole).size > 2);
    await server.patch("/layers/main", { rect: [0.25, 0, 1, 1] });
    assert.deepEqual(await picks(points.map(([x, y]) => [x + 0.25, y])), whole);
  });

  await t.test("is refused where it is no rectangle", async () => {
    for (const rect of [[0, 0, 0, 1], [0, 0, 1], [9, 0, 1, 1], "top"]) {
      assertProblem(await server.request("PATCH", "/layers/main", { rect }), 422, /rect must be/);
    }
  });
});

test("a pinned layer", async (t) => {
  const server = await serveProbe(t);
  const ids = ({ layers }) => layers.map(({ id }) => id);
  await server.post("/layers", { id: "logo", effect: "other", pinned: true, index: 0 });

  await t.test("is left out of presets, and stays above what is recalled", async () => {
    await server.put("/presets/day");
    assert.deepEqual(ids(await server.get("/presets/day")), ["main"]);
    assert.deepEqual(ids(await server.post("/presets/day/recall")), ["main", "logo"]);
  });

  await t.test("keeps its id and its room against a preset", async () => {
    const layers = Array.from({ length: 15 }, (_, n) => ({ id: `l${n}`, effect: "probe" }));
    await server.put("/presets/rival", { layers: [{ id: "logo", effect: "probe" }, ...layers] });
    const rival = await server.post("/presets/rival/recall");
    assert.deepEqual([rival.layers.length, rival.layers[15].effect], [16, "other"]);
    assert.match(rival.skipped.join(), /"logo": a pinned layer/);
    await server.put("/presets/full", { layers: [...layers, { id: "last", effect: "probe" }] });
    assert.match((await server.post("/presets/full/recall")).skipped.join(), /"last".* 16 layers/);
  });
});

test("a file has format 2 only if format 1 cannot hold it", async (t) => {
  const server = await serveProbe(t);
  async function saved() {
    await server.put("/presets/one");
    return JSON.parse(readFileSync(join(server.data, "presets/one.json")));
  }
  const plain = await saved();
  assert.equal(plain.format, 1);
  const old = ["blend", "effect", "enabled", "id", "integrals", "opacity", "params"];
  assert.deepEqual(Object.keys(plain.layers[0]), old);
  const placed = { rect: [0.1, 0.1, 0.5, 0.5], angle: 10, volume: 0.5, loop: false };
  await server.patch("/layers/main", placed);
  assert.equal((await saved()).format, 2);

  await server.patch("/layers/main", { pinned: true });
  await server.stop();
  const layer = await (await serveProbe(t, { data: server.data })).get("/layers/main");
  assert.deepEqual({ ...layer, ...placed, pinned: true }, layer);
});
