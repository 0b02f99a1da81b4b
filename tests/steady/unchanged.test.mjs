import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { untilFrames } from "../display/screen.mjs";
import { clip } from "../media/clips.mjs";
import { assertNear, difference, encodePng } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { serveCounter } from "./counter.mjs";

const keeper = (params, rest) => ({
  effect: "counter",
  params: { keeps: true, ...params },
  ...rest,
});
const corner = [0.5, 0.5, 0.5, 0.5];

test("a layer whose picture has not changed", async (t) => {
  const server = await serveCounter(t, { args: ["--fps", 60] });

  await t.test("is drawn all the same if its plugin does not say so", async () => {
    assert.ok(await server.draws(0, 0));
  });

  await t.test("is not drawn alone, dimmed, under a moving layer or over one", async () => {
    for (const layers of [
      [keeper()],
      [keeper({}, { opacity: 0.9 })],
      [keeper(), { effect: "ticking", rect: corner }],
      [{ effect: "ticking" }, keeper({}, { rect: [0, 0, 0.5, 0.5] })],
    ]) {
      await server.show(...layers);
      assert.ok(!(await server.draws(0, 0)), JSON.stringify(layers));
    }
  });

  await t.test("is drawn once for a new value, size or time, and not for a move", async () => {
    await server.show({ effect: "flat" }, keeper({}, { rect: [0, 0, 0.5, 0.5] }));
    for (const [path, change, drawings] of [
      ["/layers/l1", { params: { pixel_us: 0.1 } }, 1],
      ["/layers/l1", { rect: [0, 0, 0.75, 0.5] }, 1],
      ["/layers/l1", { rect: [0.1, 0.1, 0.75, 0.5] }, 0],
      ["/output", { time: 100 }, 1],
    ]) {
      const [before] = await server.at(12, 12);
      await server.patch(path, change);
      assert.equal((await server.at(12, 12))[0], (before + drawings) % 256, JSON.stringify(change));
    }
  });

  await t.test("is drawn while a rate runs or its video plays", async () => {
    await server.show(keeper({ speed: 0.5 }));
    assert.ok(await server.draws(0, 0));
    await server.put("/images/film", readFileSync(clip("film.mp4")));
    await server.show(keeper({ speed: 0, image: "film" }));
    const seen = new Set();
    await until(async () => seen.add((await server.at(0, 0))[0]).size > 10, "more drawings");
  });

  await t.test("is drawn if it is a filter and what lies below moves", async () => {
    await server.show({ effect: "flat" }, keeper({ image: "@below" }));
    assert.ok(!(await server.draws(0, 0)));
    await server.patch("/layers/l0", { effect: "ticking" });
    assert.ok(await server.draws(0, 0));
  });

  await t.test("shows every change under a filter that is kept", async () => {
    await server.show({ effect: "flat" }, { effect: "flat", rect: corner }, { effect: "invert" });
    for (const [id, change, expected] of [
      ["l1", { params: { tint: [1, 0, 0, 1] } }, [0, 255, 255]],
      ["l1", { opacity: 0.4 }, [153, 255, 102]],
      ["l1", { blend: "add" }, [153, 255, 0]],
      ["l1", { rect: [0, 0, 0.5, 0.5] }, [255, 255, 0]],
      ["l0", { enabled: false }, [255, 255, 255]],
      ["l0", { enabled: true }, [255, 255, 0]],
    ]) {
      await untilFrames(server, 6);
      await server.patch(`/layers/${id}`, change);
      assertNear(await server.at(60, 30), expected, 1, JSON.stringify(change));
    }
  });

  await t.test("shows an image that is uploaded again under its name", async () => {
    for (const red of [50, 200]) {
      await server.put(
        "/images/photo",
        encodePng(99, 55, () => [red, 0, 0]),
      );
      if (red === 50) await server.show({ effect: "picture", params: { image: "photo" } });
      await until(async () => (await server.at(32, 18))[0] === red, `the red ${red}`);
      await untilFrames(server, 6);
    }
  });

  await t.test("is not drawn through a fade", async () => {
    await server.show(keeper());
    await server.patch("/layers/l0", { effect: "flat", fade: 3600 });
    assert.ok(!(await server.draws(0, 0)));
  });
});

test("the processor's blend and dissolve give the pictures that GL's do", async (t) => {
  const veil = encodePng(40, 20, (x, y) => [6 * x, 255 - 12 * y, 90, 5 * x + y]);
  const pictures = [];
  for (const env of [{}, { force_gl_renderer: "FakeGPU" }]) {
    const server = await serveCounter(t, { env });
    await server.put("/images/veil", veil);
    await server.show(
      { effect: "picture", params: { fit: "stretch" } },
      { effect: "picture", params: { image: "veil" }, rect: [-0.1, 0.3, 0.8, 0.9] },
    );
    pictures.push(await server.screenshot());
    assert.equal((await server.get("/status")).renderer.software, !env.force_gl_renderer);

    await server.show({ effect: "flat" });
    await server.screenshot();
    await server.patch("/layers/l0", { effect: "probe", params: { color: [1, 0, 0, 1] }, fade: 4 });
    const [red, , blue] = await until(async () => {
      const color = await server.at(0, 0);
      return color[0] > 20 && color;
    }, "the fade");
    assertNear(red + blue, 255, 1);
  }
  assert.ok(difference(...pictures).max <= 1);
});
