// What would go wrong only with nobody there to put it right.

import assert from "node:assert/strict";
import { test } from "node:test";
import { saveByRename, serveProbe, variant } from "../support/probe.mjs";
import { until } from "../support/program.mjs";

const preset = (effect, color) => ({ layers: [{ id: "main", effect, params: { color } }] });

test("a kiosk that was left paused comes back from a restart running", async (t) => {
  const first = await serveProbe(t);
  await first.put("/presets/red", preset("probe", [1, 0, 0]));
  await first.put("/playlist", { playing: true, entries: [{ preset: "red" }] });
  await first.patch("/output", { paused: true });
  await first.stop();
  const second = await serveProbe(t, { data: first.data });
  assert.equal((await second.get("/output")).paused, false);
});

test("a show whose clock has run past its limit is still put back, saved and loaded", async (t) => {
  const first = await serveProbe(t);
  await first.set({ count: 7 });
  await first.patch("/output", { time: 1e10 });
  await first.color();
  await first.patch("/output", { paused: true });
  await first.put("/show", await first.get("/show"));
  await first.stop();
  const second = await serveProbe(t, { data: first.data });
  assert.equal((await second.params()).count, 7);
});

test("what an unattended show meets", async (t) => {
  const broken = `/*{"INPUTS": [{"NAME": "startImage", "TYPE": "image"},
    {"NAME": "endImage", "TYPE": "image"}, {"NAME": "progress", "TYPE": "float"}]}*/
    void main() { gl_FragColor = no_such_thing; }`;
  const server = await serveProbe(t, { files: { "broken.fs": broken } });

  await t.test("a scheduled preset whose effect is missing shows when that returns", async () => {
    await server.put("/presets/late", preset("late", [0, 0, 1]));
    const action = { type: "preset", preset: "late" };
    await server.put("/schedule", { rules: [{ at: "00:00", action }] });
    assert.equal((await server.get("/layers/main")).effect, "late");
    assert.equal((await server.get("/layers/main")).showing, "probe");
    saveByRename(server.folder, "late.so", variant("probe", { ID: "late" }));
    await server.untilColor([0, 0, 255]);
    await server.put("/schedule", { rules: [] });
  });

  await t.test("a transition that does not compile costs the playlist no entry", async () => {
    await server.put("/presets/green", preset("probe", [0, 1, 0]));
    const entries = [{ preset: "green", fade: 0, transition: "broken" }];
    await server.put("/playlist", { playing: true, entries });
    assert.deepEqual((await server.get("/playlist")).state.skipped, []);
    await server.assertColor([0, 255, 0]);
    assert.equal((await server.get("/effects/broken")).status, "failed");
  });

  await t.test("a fade under a blackout does not keep the renderer awake", async () => {
    await server.patch("/output", { blackout: true });
    await server.set({ level: 0 }, { fade: 3600 });
    await server.color();
    await until(async () => (await server.get("/status")).idle, "the renderer to rest");
  });
});
