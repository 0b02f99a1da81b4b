// The data folder is changed by hand, is large, or refuses a write.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { encodePng } from "../support/picture.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { execute, scratch, until } from "../support/program.mjs";
import { listen } from "../support/streams.mjs";
import { volatileDisk } from "./disk.mjs";

const layers = [{ id: "main", effect: "probe" }];

test("the data folder", async (t) => {
  const shows = `/*{"INPUTS": [{"NAME": "image", "TYPE": "image"}]}*/
    void main() { gl_FragColor = IMG_THIS_PIXEL(image); }`;
  const server = await serveProbe(t, { files: { "shows.fs": shows } });
  const events = listen(t, server);

  await t.test("an image that is replaced on disk shows with no request", async () => {
    const flat = (color) => encodePng(4, 4, () => color);
    await server.put("/images/logo", flat([255, 0, 0]));
    await server.set({ image: "logo" }, { effect: "shows" });
    await server.assertColor([255, 0, 0]);
    writeFileSync(join(server.data, "images/logo"), flat([0, 255, 0]));
    await server.untilColor([0, 255, 0]);
  });

  await t.test("a preset that is copied in is announced", async () => {
    mkdirSync(join(server.data, "presets"), { recursive: true });
    writeFileSync(join(server.data, "presets/copied.json"), JSON.stringify({ layers }));
    await until(() => events.last("presets")?.[0]?.name === "copied", "the event");
  });

  await t.test("a show of eight full texts is exported and imported", async () => {
    const note = "x".repeat(256 * 1024);
    await server.set({ note }, { effect: "probe" });
    for (let n = 1; n < 8; n++) await server.post("/layers", { effect: "probe", params: { note } });
    await server.put("/presets/large");
    await server.put("/presets/copy", await server.get("/presets/large"));
    await server.put("/show", await server.get("/show"));
    assert.equal((await server.get("/presets/copy")).layers[7].params.note, note);
  });
});

test("storage_error tells of any write that fails, until one succeeds", async (t) => {
  const server = await serveProbe(t, { data: scratch() });
  const error = async () => (await server.get("/status")).storage_error;
  await execute("prlimit", ["--pid", server.pid, "--fsize=10:"]);
  assertProblem(await server.request("PUT", "/presets/new", { layers }), 507, /new/);
  assert.match(await error(), /new\.json/);
  await execute("prlimit", ["--pid", server.pid, "--fsize=unlimited:"]);
  await server.put("/presets/new", { layers });
  assert.equal(await error(), null);
});

test("a power cut at any moment of a renaming leaves the playlist and schedule whole", async (t) => {
  const disk = volatileDisk();
  const server = await serveProbe(t, { data: join(disk.folder, "data"), env: disk.env });
  await server.put("/presets/old", { layers });
  await server.put("/playlist", { entries: [{ preset: "old" }] });
  await server.put("/schedule", {
    rules: [{ at: "00:00", action: { type: "preset", preset: "old" } }],
  });
  const before = disk.syncs();
  await server.patch("/presets/old", { name: "new" });
  const names = new Set();
  for (let count = before, all = disk.syncs(); count <= all; count++) {
    const next = await serveProbe(t, { data: join(disk.afterPowerCut(count), "data") });
    const [{ name }, ...others] = await next.get("/presets");
    const { entries } = await next.get("/playlist");
    const { rules } = await next.get("/schedule");
    assert.deepEqual([others, entries[0].preset, rules[0].action.preset], [[], name, name]);
    names.add(name);
    await next.stop();
  }
  assert.deepEqual([...names], ["old", "new"]);
});
