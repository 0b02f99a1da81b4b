import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compile, serveRamps } from "../display/screen.mjs";
import { scratch } from "../support/program.mjs";
import { keystone } from "./perspective.mjs";

const settings = (document) => ({ ...document, state: undefined });

test("/screens", async (t) => {
  const server = await serveRamps(t, {}, ["--rotate", 90], [160, 90]);
  const stored = () => JSON.parse(readFileSync(join(server.data, "screens.json")));
  const layout = {
    canvas: [320, 90],
    screens: [
      { monitor: "HDMI-1", region: [0, 0, 0.55, 1], rotate: 0, blend: { right: 0.18 } },
      { size: [64, 48], corners: keystone, mask: "tiles" },
    ],
  };

  await t.test("has the options for defaults, and can be put back as it is", async () => {
    const first = await server.get("/screens");
    assert.deepEqual([first.screens.length, first.screens[0].rotate], [1, 90]);
    assert.deepEqual(
      [first.state.canvas, first.state.screens[0].size],
      [
        [160, 90],
        [90, 160],
      ],
    );
    assert.deepEqual(settings(await server.put("/screens", first)), settings(first));
    assert.deepEqual(stored(), { format: 1 });
  });

  await t.test("stores only what was set, and refuses a stale change", async () => {
    const tag = (await server.request("GET", "/screens")).headers.get("etag");
    const put = (body) => server.request("PUT", "/screens", body, { "if-match": tag });
    assert.equal((await put(layout)).status, 200);
    assert.deepEqual(stored(), { format: 1, ...layout });
    assert.equal((await put({})).status, 412);
  });

  await t.test("refuses what is wrong, by name, and keeps what it had", async () => {
    const one = (screen) => ({ screens: [screen] });
    const crossed = [0, 1, 3, 2].map((index) => keystone[index]);
    for (const [body, detail] of [
      [one({ corners: crossed }), /screens\[0\].corners: the corners cross/],
      [
        one({
          corners: [
            [0, 0],
            [1, 0],
            [0.3, 0.3],
            [0, 1],
          ],
        }),
        /fold inwards/,
      ],
      [
        one({
          corners: [
            [0, 0],
            [0.5, 0],
            [1, 0],
            [0, 1],
          ],
        }),
        /in a line/,
      ],
      [one({ corners: keystone.slice(1) }), /four pairs/],
      [one({ region: [0.5, 0, 0.6, 1] }), /region must be a rectangle within the canvas/],
      [one({ region: [0, 0, 0, 1] }), /region\[2\]/],
      [one({ rotate: 45 }), /rotate must be one of/],
      [one({ size: [0, 10] }), /size\[0\]/],
      [one({ blend: { left: 2 } }), /blend.left/],
      [one({ mask: "nowhere" }), /no such image/],
      [one({ warp: 1 }), /warp/],
      [{ screens: [{ monitor: "A" }, { monitor: "a" }] }, /screens 1 and 2 both name/],
      [{ screens: Array(17).fill({}) }, /up to 16/],
      [{ canvas: [20000, 100] }, /canvas\[0\].*16384/],
      [{ canvas: [16000, 16000] }, /no more pixels/],
    ]) {
      const { status, json } = await server.request("PUT", "/screens", body);
      assert.equal(status, 422, JSON.stringify(body));
      assert.match(json.detail, detail);
    }
    assert.deepEqual(stored(), { format: 1, ...layout });
    for (const path of ["screenshot.png", "stream.mjpg"]) {
      assert.equal((await server.request("GET", `/${path}?screen=3`)).status, 404);
    }
  });

  await t.test("outlasts presets and a restart", async (t) => {
    const before = settings(await server.get("/screens"));
    await server.put("/presets/one");
    await server.post("/presets/one/recall");
    await server.stop();
    const again = await serveRamps(t, {}, ["--rotate", 90], [160, 90], server.data);
    assert.deepEqual(settings(await again.get("/screens")), before);
    assert.equal((await again.screenshot({ screen: 2 })).width, 64);
  });

  await t.test("takes a canvas wider than a screenshot can be", async (t) => {
    const wide = await serveRamps(t, {}, [], [160, 90]);
    await wide.put("/screens", { canvas: [12000, 12], screens: [{ region: [0.9, 0, 0.1, 1] }] });
    assert.equal((await wide.screenshot({ screen: 1 })).at(0, 0)[0], 230);
    assert.equal((await wide.screenshot()).width, 8192);
  });
});

test("a canvas past the GPU's limit is refused, or made smaller if it is stored", async (t) => {
  const data = scratch();
  writeFileSync(join(data, "screens.json"), `{"canvas": [4096, 16]}`);
  const server = await serveRamps(t, { env: await smallGpu(2048) }, [], [160, 90], data);
  assert.equal((await server.screenshot()).width, 2048);
  const { status, json } = await server.request("PUT", "/screens", { canvas: [2049, 16] });
  assert.equal(status, 422);
  assert.match(json.detail, /past this GPU's limit of 2048/);
});

async function smallGpu(side) {
  return {
    LD_PRELOAD: await compile("small_gpu.c", "-shared", "-fPIC", `-DMAX_SIDE=${side}`),
    ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
  };
}
