import assert from "node:assert/strict";
import { test } from "node:test";
import { untilFrames, untilStatus } from "../display/screen.mjs";
import { assertNear, encodePng } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { serveCounter, width } from "./counter.mjs";

// Three periods at 10 frames a second, which leaves a loaded machine time for all else.
const slowly = { pixel_us: 300_000 / (width * 36) };
const slow = (params, rest) => ({ effect: "counter", params: { ...slowly, ...params }, ...rest });
const args = ["--fps", 10];
const untilReduced = (server) => untilStatus(server, "a smaller scale", ({ scale }) => scale < 1);

test("adaptive", async (t) => {
  const server = await serveCounter(t, { args });
  const drawnWidth = async (x = 0, y = 0) => (await server.at(x, y))[1];
  const stripes = encodePng(16, 36, (x) => Array(3).fill(255 * (x % 2)));
  await server.put("/images/stripes", stripes);
  const overlays = [
    { effect: "picture", params: { image: "stripes" }, rect: [0.75, 0, 0.25, 1] },
    { effect: "flat", rect: [0.25, 0, 0.5, 1] },
    { effect: "text", params: { text: "Hi" }, rect: [0.25, 0, 0.5, 1] },
  ];
  const rightPart = ({ at }) =>
    Array.from({ length: 48 * 36 }, (_, i) => at(16 + (i % 48), Math.floor(i / 48)));
  await server.show(slow(), ...overlays);
  const before = await server.screenshot();

  await t.test("is off until it is asked for", async () => {
    await untilFrames(server, 8);
    assert.equal((await server.get("/screens")).adaptive, false);
    assert.equal((await server.get("/status")).scale, 1);
    assert.equal(await drawnWidth(), width);
  });

  await t.test(
    "gives a slow effect fewer pixels, and text and pictures all of theirs",
    async () => {
      await server.put("/screens", { adaptive: true });
      await until(async () => {
        const { scale } = await server.get("/status");
        return scale < 0.6 && (await drawnWidth()) === Math.ceil(scale * width);
      }, "the effect to be drawn at the status's scale");
      assert.deepEqual(rightPart(await server.screenshot()), rightPart(before));
    },
  );

  await t.test("spares a slow effect that asks for it, and a filter over a picture", async () => {
    const dear = { pixel_us: slowly.pixel_us / 2 };
    await server.patch("/layers/l2", slow({ ...dear, sharp: true }, { rect: [0.25, 0, 0.25, 1] }));
    await server.patch(
      "/layers/l3",
      slow({ ...dear, image: "@below" }, { rect: [0.75, 0, 0.25, 1] }),
    );
    await server.screenshot();
    await untilFrames(server, 5);
    assert.ok((await drawnWidth()) < width);
    assert.deepEqual([await drawnWidth(20, 0), await drawnWidth(60, 0)], [16, 16]);
  });

  await t.test("gives the pixels back when there is time, and when it is turned off", async () => {
    await server.show(slow({ pixel_us: 0 }));
    await untilStatus(server, "the full scale", ({ scale }) => scale === 1);
    assert.equal(await drawnWidth(), width);
    await server.show(slow());
    await untilReduced(server);
    await server.put("/screens", {});
    assert.equal(await drawnWidth(), width);
  });
});

for (const [name, env] of Object.entries({ software: {}, GPU: { force_gl_renderer: "FakeGPU" } })) {
  test(`a reduced filter, and a reduced part of a canvas, stay in place (${name})`, async (t) => {
    // Slow by its loop, which gives 0. Blue tells the width that it was drawn at.
    const slowShader = (inputs, color) => `/*${JSON.stringify({ INPUTS: inputs })}*/
      void main() {
        float sum = TIME + gl_FragCoord.x;
        for (int i = 0; i < 3000; ++i) sum = sin(sum + float(i));
        gl_FragColor = vec4(${color}, RENDERSIZE.x / 255.0 + step(2.0, sum), 1.0);
      }`;
    const files = {
      "ramp.fs": slowShader([], "isf_FragNormCoord"),
      "copy.fs": slowShader(
        [{ NAME: "inputImage", TYPE: "image" }],
        "IMG_PIXEL(inputImage, gl_FragCoord.xy).rg",
      ),
    };
    const server = await serveCounter(t, { files, env, size: [128, 128], args: ["--fps", 240] });
    async function assertRamps(query, left) {
      const picture = await until(async () => {
        const shown = await server.screenshot(query);
        return shown.at(8, 8)[2] < 128 && shown;
      }, "a reduced picture");
      for (const [x, y] of [
        [8, 8],
        [40, 100],
        [55, 64],
      ]) {
        const expected = [left + x + 0.5, 127.5 - y].map((pixels) => (pixels / 128) * 255);
        assertNear(picture.at(x, y), expected, 2.5, `the pixel ${x},${y}`);
      }
    }
    await server.show({ effect: "ramp" });
    await server.put("/screens", {
      adaptive: true,
      canvas: [128, 128],
      screens: [{ region: [0.5, 0, 0.5, 1] }],
    });
    await assertRamps({ screen: 1 }, 64);
    await server.put("/screens", { adaptive: true });
    await server.show({ effect: "ramp" }, { effect: "copy" });
    await assertRamps({}, 0);
  });
}
