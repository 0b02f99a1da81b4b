import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { assertProblem, effectsFolder, serveProbe, variant } from "../support/probe.mjs";
import { execute, root, run, scratch, until } from "../support/program.mjs";

const read = (data, name) => readFileSync(join(data, name), "utf8");
const savedShow = (data) =>
  readdirSync(data).includes("show.json") ? read(data, "show.json") : "";

function dataFolder(files) {
  const data = scratch();
  mkdirSync(join(data, "presets"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(data, name), text);
  return data;
}

test("one server holds the folder, until it is killed", async (t) => {
  const first = await serveProbe(t);
  await first.set({ color: [0, 0.4, 1] });
  const rival = await run(["serve", "--headless", "--port", 0, "--data", first.data]);
  assert.equal(rival.status, 1);
  assert.match(rival.stderr, /in use.*--data/);

  await until(() => savedShow(first.data).includes("0.4"), "the show to be saved");
  await first.stop("SIGKILL");
  await (await serveProbe(t, { data: first.data })).assertColor([0, 102, 255]);
});

test("the clock and the playlist's steps cause no writes", async (t) => {
  const server = await serveProbe(t);
  await server.put("/presets/one");
  await server.set({ count: 8, spin: 1 });
  await server.put("/presets/two");
  await until(() => savedShow(server.data).includes('"count": 8'), "the show to be saved");
  const entries = ["one", "two"].map((preset) => ({ preset, seconds: 0.1 }));
  await server.put("/playlist", { playing: true, entries });
  const stamps = () =>
    ["show.json", "playlist.json"].map((name) => statSync(join(server.data, name)).mtimeMs);
  const [before, { revision }] = [stamps(), await server.get("/show")];
  await until(async () => (await server.get("/show")).revision > revision + 15, "many steps");
  await server.stop();
  assert.deepEqual(stamps(), before);
});

test("killed in the middle of saves, it has every one that it answered", async (t) => {
  const data = dataFolder({});
  const answered = new Map();
  for (let round = 0; round < 4; round++) {
    const server = await serveProbe(t, { data, args: ["--effect", "probe"] });
    assert.deepEqual(
      (await server.get("/presets")).filter((entry) => entry.error),
      [],
    );
    for (const [name, serial] of answered) {
      const stored = Number((await server.get(`/presets/${name}`)).layers[0].params.note);
      assert.ok(stored >= serial, `${name} holds save ${stored}, and ${serial} was answered`);
    }
    let serial = round * 1000;
    const writers = ["a", "b", "c", "d"].map(async (name) => {
      for (;;) {
        const note = String(++serial);
        await server.put(`/presets/${name}`, {
          layers: [{ id: "main", effect: "probe", params: { note } }],
        });
        answered.set(name, Number(note));
        if (serial > round * 1000 + 20 + round * 3) server.stop("SIGKILL");
      }
    });
    await Promise.allSettled(writers);
    await server.ended;
  }
  assert.equal(answered.size, 4);
});

test("files edited by hand open; damaged and later ones are kept and reported", async (t) => {
  const layers = '"layers": [{"id": "main", "effect": "probe", "params": {"color": "#00ff00"}}]';
  const damaged = {
    "playlist.json": '{"format": 1, "entr',
    "presets/later.json": `{"format": 99, ${layers}}`,
  };
  const data = dataFolder({
    "show.json": `\ufeff// Lobby\r\n{\r\n  "format": 1, /* green */\r\n  ${layers}\r\n}\r\n`,
    "presets/good.json": `{${layers}}`,
    ...damaged,
  });
  const server = await serveProbe(t, { data });
  await server.assertColor([0, 255, 0]);
  assert.match(server.log(), /playlist\.json was not loaded/);
  const [good, later] = await server.get("/presets");
  assert.equal(good.error, null);
  assert.match(later.error, /format 99/);
  await until(() => /"later" cannot be read: .*format 99/.test(server.log()), "the log to tell");

  await server.put("/playlist", { entries: [{ preset: "good" }] });
  await server.put("/presets/later");
  for (const [name, text] of Object.entries(damaged))
    assert.equal(read(data, `${name}.unreadable-1`), text);
});

test("values for a missing effect are kept for the day it returns", async (t) => {
  const layers = [{ id: "main", effect: "away", params: { color: [0, 0, 1, 1], future: 5 } }];
  const server = await serveProbe(t, {
    data: dataFolder({ "show.json": JSON.stringify({ layers }) }),
  });
  await server.patch("/layers/main", { opacity: 0.6 });
  await until(() => savedShow(server.data).includes("0.6"), "the show to be saved");
  assert.deepEqual(JSON.parse(savedShow(server.data)).layers[0].params, layers[0].params);
  writeFileSync(join(server.folder, "away.so"), variant("probe", { ID: "away" }));
  await server.untilColor([0, 0, 153]);
});

test("a full disk is an error reply, not a lost file or a stopped picture", async (t) => {
  const server = await serveProbe(t);
  await server.put("/presets/kept");
  const kept = read(server.data, "presets/kept.json");
  await execute("prlimit", ["--pid", server.pid, "--fsize=10:unlimited"]);
  await server.set({ color: [1, 0, 1] });
  assertProblem(await server.request("PUT", "/presets/kept"), 507, /kept/);
  assertProblem(
    await server.request("PUT", "/playlist", { shuffle: true, entries: [] }),
    507,
    /playlist/,
  );
  await until(async () => (await server.get("/status")).storage_error, "the status to tell");
  assert.equal((await server.get("/playlist")).shuffle, false);
  assert.equal(read(server.data, "presets/kept.json"), kept);
  await server.assertColor([255, 0, 255]);
});

test("a data folder of format 1 opens whole", async (t) => {
  const data = scratch();
  cpSync(join(root, "tests/server/format-1"), data, { recursive: true });
  const server = await serveProbe(t, { data, folder: effectsFolder() });
  const stored = (name) => {
    const { format, ...rest } = JSON.parse(read(root, `tests/server/format-1/${name}`));
    assert.equal(format, 1);
    return rest;
  };
  const includes = (whole, part) => assert.deepEqual({ ...whole, ...part }, whole);
  const withoutIds = (document) =>
    JSON.parse(JSON.stringify(document, (key, value) => (key === "id" ? undefined : value)));

  const show = await server.get("/show");
  includes(show.output, stored("show.json").output);
  stored("show.json").layers.forEach(({ params, integrals, ...layer }, i) => {
    includes(show.layers[i], layer);
    includes(show.layers[i].params, params);
    assert.ok(integrals);
  });
  for (const name of ["playlist", "guests"])
    includes(withoutIds(await server.get(`/${name}`)), stored(`${name}.json`));
  assertNear(await server.color(), [0.8 * 120, 0, 0.8 * 0.5 * 255], 1.5);
  assert.deepEqual((await server.post("/presets/Soir%C3%A9e/recall")).skipped, []);
  assert.equal((await server.params()).picture, "logo.png");

  // The schedule comes last, since its rule in force takes over the show.
  await server.stop();
  cpSync(join(data, "schedule.json.off"), join(data, "schedule.json"));
  const schedule = await (await serveProbe(t, { data })).get("/schedule");
  includes(withoutIds(schedule), stored("schedule.json.off"));
});
