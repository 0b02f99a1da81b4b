import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";

const at = (name) => `/presets/${encodeURIComponent(name)}`;
const preset = (params, effect = "probe") => ({ layers: [{ id: "main", effect, params }] });
const [red, green, blue] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

async function serveColors(t, options) {
  const server = await serveProbe(t, options);
  for (const [name, color] of Object.entries({ red, green, blue })) {
    await server.put(at(name), preset({ color: color.map((value) => value / 255) }));
  }
  return server;
}

test("presets", async (t) => {
  const server = await serveColors(t);
  const names = async () => (await server.get("/presets")).map((entry) => entry.name);

  await t.test("a recall brings back the picture, a stopped spin's angle included", async () => {
    await server.patch("/output", { paused: true });
    await server.set({ shows: "integral", spin: 2 });
    await server.patch("/output", { time: 40 });
    await server.set({ spin: 0 });
    await server.patch("/output", { paused: false });
    assert.equal((await server.request("PUT", at("stopped"))).status, 201);
    await server.post("/layers", { effect: "other" });
    await server.patch("/output", { time: 0 });
    const recalled = await server.post(`${at("stopped")}/recall`);
    assert.deepEqual([recalled.layers.length, recalled.skipped], [1, []]);
    await server.assertColor([80, 0, 0]);
    const thumbnail = await server.request("GET", `${at("stopped")}/thumbnail.jpg`);
    assert.equal(thumbnail.headers.get("content-type"), "image/jpeg");
  });

  await t.test("odd names work on every route, or are refused with the reason", async () => {
    for (const name of ["Café & crème +50%", "夜の銀河", "<b>bold", "a?b#c"]) {
      await server.put(at(name), await server.get(at("green")));
      await server.patch(at(name), { name: `${name} 2` });
      await server.post(`${at(`${name} 2`)}/recall`);
      assert.ok((await names()).includes(`${name} 2`));
      await server.delete(at(`${name} 2`));
    }
    await server.assertColor(green);
    assertProblem(await server.request("PUT", at("../x")), 422, /name/);
    assertProblem(await server.request("PATCH", at("red"), { name: "blue" }), 409, /blue/);
    assertProblem(await server.request("POST", `${at("nothing")}/recall`), 404, /nothing/);
    assertProblem(await server.request("PUT", at("red"), { layers: [] }), 422, /layers/);
    assert.deepEqual(await names(), ["blue", "green", "red", "stopped"]);
  });

  await t.test("an old preset recalls what it can, and says what it could not", async () => {
    await server.put(at("old"), preset({ count: 50, gone: 1, level: 0.5, flag: "yes" }));
    const { layers, skipped } = await server.post(`${at("old")}/recall`);
    assert.deepEqual([layers[0].params.count, layers[0].params.level], [9, 0.5]);
    assert.equal(layers[0].remembered.probe.gone, 1);
    assert.deepEqual(
      skipped.map((text) => /count|flag|gone/.exec(text)[0]),
      ["count", "flag", "gone"],
    );
  });

  await t.test("a colour in any of its forms is no loss", async () => {
    for (const color of ["#336699", [0.2, 0.4, 0.6]]) {
      await server.put(at("typed"), preset({ color }));
      assert.deepEqual((await server.post(`${at("typed")}/recall`)).skipped, []);
      await server.assertColor([51, 102, 153]);
    }
  });
});

test("the playlist", async (t) => {
  const server = await serveColors(t);
  const entries = (seconds, ...presets) =>
    presets.map((name) => ({ preset: name, seconds, fade: 0 }));
  const state = async () => (await server.get("/playlist")).state;

  await t.test("it starts at once, and steps both ways", async () => {
    await server.put("/playlist", {
      playing: true,
      entries: entries(3600, "red", "green", "blue"),
    });
    await server.assertColor(red);
    await server.post("/playlist/next");
    await server.assertColor(green);
    await server.post("/playlist/previous");
    await server.post("/playlist/previous");
    await server.assertColor(blue);
  });

  await t.test("a preset that it names is followed to a new name, and not deleted", async () => {
    await server.patch(at("blue"), { name: "navy" });
    assert.equal((await server.get("/playlist")).entries[2].preset, "navy");
    assertProblem(await server.request("DELETE", at("navy")), 409, /playlist/);
    assertProblem(
      await server.request("PUT", "/playlist", { entries: entries(1, "x") }),
      422,
      /entries\[0\]/,
    );
  });

  await t.test("a person's change holds it; it resumes, and never lifts a blackout", async () => {
    await server.put("/playlist", {
      playing: true,
      idle_seconds: 0,
      entries: entries(3600, "red", "green"),
    });
    await server.set({ level: 0.5 });
    assert.deepEqual(await state().then(({ held, remaining }) => [held, remaining]), [true, null]);
    await server.put("/playlist", {
      playing: true,
      idle_seconds: 0.2,
      entries: entries(3600, "red", "green"),
    });
    await server.patch("/output", { blackout: true });
    await until(async () => (await state()).index === 1, "it to resume");
    assert.equal((await server.get("/output")).blackout, true);
    await server.patch("/output", { blackout: false });
  });

  await t.test(
    "it goes round by itself, past entries that cannot be shown, and names them",
    async () => {
      await server.put(at("lost"), preset({}, "no-such-effect"));
      await server.put("/playlist", {
        playing: true,
        entries: entries(0.2, "red", "lost", "navy", "green"),
      });
      rmSync(join(server.data, "presets", "navy.json"));
      await server.untilColor(green);
      await server.untilColor(red);
      await until(async () => (await state()).skipped.length === 2, "both to be skipped");
      assert.deepEqual(
        (await state()).skipped.map(({ index }) => index),
        [1, 2],
      );
      assert.match(server.log(), /skips the preset "lost".*no-such-effect/);
    },
  );
});

test("the schedule", async (t) => {
  // Fourteen hours ahead of UTC, so that a mix-up of the two cannot pass.
  const env = { TZ: "Etc/GMT-14" };
  const clock = (instant) => new Date(instant + 14 * 3600_000).toISOString().slice(11, 19);
  const rule = (seconds, action) => ({ at: clock(Date.now() + seconds * 1000), action });
  const first = await serveColors(t, { env });

  await t.test("a rule fires at its local time, and no sooner", async () => {
    const due = Math.ceil(Date.now() / 1000 + 2) * 1000;
    const recall = { at: clock(due), action: { type: "preset", preset: "green" } };
    await first.put("/schedule", { rules: [rule(-3600, { type: "blackout" }), recall] });
    await until(async () => {
      const { output, layers } = await first.get("/show");
      return !output.blackout || layers[0].params.color[0] === 0;
    }, "the rule to fire");
    assert.ok(Date.now() >= due, `it fired ${due - Date.now()} ms early`);
    await first.untilColor(green);
    assert.equal((await first.get("/schedule")).in_force, 1);
    await first.put("/schedule", await first.get("/schedule"));
  });

  await t.test(
    "at a start in mid-interval, the rule in force applies and lifts a blackout",
    async (s) => {
      await first.set({ color: [1, 1, 1] });
      await first.patch("/output", { blackout: true });
      assert.equal(await first.stop(), 0);
      const second = await serveProbe(s, { env, data: first.data });
      await second.assertColor(green);

      await second.put("/playlist", { entries: [{ preset: "blue", seconds: 3600, fade: 0 }] });
      await second.put("/schedule", { rules: [rule(-60, { type: "blackout" })] });
      await second.assertColor([0, 0, 0]);
      await second.put("/schedule", { rules: [rule(-30, { type: "playlist" })] });
      await second.untilColor(blue);
    },
  );
});
