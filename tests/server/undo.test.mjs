import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertProblem, serveProbe } from "../support/probe.mjs";

const preset = (color) => ({ layers: [{ id: "main", effect: "probe", params: { color } }] });

test("undo and redo", async (t) => {
  const server = await serveProbe(t);
  const count = async () => (await server.get("/history")).undo.length;
  const change = async (...request) =>
    Number((await server.request(...request)).headers.get("x-vitrine-change"));
  const lasting = async (path) => {
    const { status, json } = await server.request("GET", path);
    return status === 404 ? null : Array.isArray(json) ? json : { ...json, state: null, now: null };
  };
  await server.put("/presets/red", preset([1, 0, 0]));
  await server.put("/presets/blue", preset([0, 0, 1]));

  await t.test(
    "at first there is nothing, and the output and new presets add nothing",
    async () => {
      await server.patch("/output", { brightness: 1, speed: 2 });
      assertProblem(await server.request("POST", "/undo"), 409, /nothing to undo/);
      assertProblem(await server.request("POST", "/redo"), 409, /nothing to redo/);
    },
  );

  await t.test("each kind of change is undone in order, and redone", async () => {
    const entries = [{ preset: "red" }, { preset: "red" }];
    const rules = [
      { dates: ["2999-01-01"], at: "09:00", action: { type: "playlist", playlist: "late" } },
    ];
    const steps = [
      ["/layers", "post", "/layers", { id: "top", effect: "other", params: { count: 5 } }],
      [
        "/layers",
        "patch",
        "/layers/top",
        { index: 0, bindings: { opacity: { wave: "sine", seconds: 8 } } },
      ],
      ["/layers", "delete", "/layers/top"],
      ["/layers", "post", "/presets/red/recall"],
      ["/playlist", "put", "/playlist", { entries }],
      ["/playlists/late", "put", "/playlists/late", { entries }],
      [
        "/schedule",
        "put",
        "/schedule",
        { rules, inserts: [{ preset: "red", every: 86400, seconds: 0.1 }] },
      ],
      ["/schedule", "put", "/schedule", { rules: [] }],
      ["/playlists/late", "delete", "/playlists/late"],
      ["/presets/blue", "put", "/presets/blue"],
      ["/presets/blue", "delete", "/presets/blue"],
    ];
    const states = [];
    for (const [path, verb, ...request] of steps) {
      const before = await lasting(path);
      await server[verb](...request);
      states.push({ path, before, after: await lasting(path) });
      assert.notDeepEqual(states.at(-1).after, before);
    }
    for (const { path, before } of [...states].reverse()) {
      await server.post("/undo");
      assert.deepEqual(await lasting(path), before);
    }
    await server.assertColor([255, 255, 255]);
    for (const { path, after } of states) {
      await server.post("/redo");
      assert.deepEqual(await lasting(path), after);
    }
  });

  await t.test("a deleted preset comes back with its thumbnail", async () => {
    await server.put("/presets/shot");
    const picture = () => readFileSync(join(server.data, "presets/shot.jpg"));
    const saved = picture();
    await server.delete("/presets/shot");
    assert.equal((await server.post("/undo")).change.label, 'deleting the preset "shot"');
    assert.deepEqual(picture(), saved);
  });

  await t.test("a drag is one change, by the pointer, a header or a fader's pace", async () => {
    const [before, values] = [await count(), await server.params()];
    await server.post("/pointer", { type: "down", x: 0.1, y: 0.1 });
    for (const x of [0.2, 0.3, 0.4]) await server.post("/pointer", { type: "move", x, y: 0.5 });
    await server.post("/pointer", { type: "up" });
    for (const [drag, level] of [
      ["a", 0.9],
      ["a", 0.8],
      ["b", 0.7],
    ]) {
      await server.request(
        "PATCH",
        "/layers/main",
        { params: { level } },
        { "x-vitrine-drag": drag },
      );
    }
    await Promise.all([4, 5, 6, 7].map((count) => server.set({ count })));
    assert.equal(await count(), before + 4);
    for (let left = 4; left > 0; left--) await server.post("/undo");
    assert.deepEqual(await server.params(), values);
  });

  await t.test("a named change is undone past others' work, and never over it", async () => {
    const removal = await change("PUT", "/playlist", { entries: [] });
    const first = await change("PATCH", "/layers/main", { blend: "add" });
    await server.patch("/layers/main", { blend: "screen" });
    await server.post("/undo", { change: removal });
    assert.equal((await server.get("/playlist")).entries.length, 2);
    assertProblem(await server.request("POST", "/undo", { change: first }), 409, /another change/);
    assertProblem(await server.request("POST", "/undo", { change: removal }), 409, /no longer/);
    assertProblem(await server.request("POST", "/undo", { change: "last" }), 422, /change/);
    assert.equal((await server.get("/layers/main")).blend, "screen");
  });

  await t.test(
    "what comes back has followed a renaming, and does not restart a playlist",
    async () => {
      await server.put("/playlist", { playing: true, entries: [{ preset: "red" }] });
      await server.put("/playlist", { playing: true, entries: [] });
      await server.put("/playlist", { playing: false, entries: [] });
      await server.patch("/presets/red", { name: "ruby" });
      await server.post("/undo");
      const { playing, entries } = await server.get("/playlist");
      assert.deepEqual([playing, entries[0].preset], [false, "ruby"]);
    },
  );

  await t.test("the last 50 are kept, and a new change ends redoing", async () => {
    for (let number = 1; number <= 55; number++) await server.set({ note: `${number}` });
    assertProblem(await server.request("POST", "/redo"), 409, /nothing/);
    for (let left = 50; left > 0; left--) await server.post("/undo");
    assert.equal((await server.params()).note, "5");
    assertProblem(await server.request("POST", "/undo"), 409, /nothing/);
  });
});
