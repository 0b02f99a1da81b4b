import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ownerToken, tokenOf } from "../access/visitors.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";

const colors = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255] };
const entries = (...names) => names.map((preset) => ({ preset, seconds: 3600, fade: 0 }));
// The zone changes its clocks, and is far from UTC.
const env = { TZ: "Pacific/Auckland" };
const clockAgo = (minutes) =>
  new Date(Date.now() - minutes * 60_000).toLocaleTimeString("en-GB", { timeZone: env.TZ });

async function serveColors(t, options) {
  const server = await serveProbe(t, { env, ...options });
  for (const [name, color] of Object.entries(colors)) {
    const params = { color: color.map((value) => value / 255) };
    await server.put(`/presets/${name}`, { layers: [{ id: "main", effect: "probe", params }] });
  }
  return server;
}

test("named playlists and rules", async (t) => {
  const server = await serveColors(t);
  const format = (name) => JSON.parse(readFileSync(join(server.data, name))).format;
  const late = "/playlists/Sp%C3%A4t";

  await t.test("files stay in the first format until they need more", async () => {
    await server.put("/playlist", { playing: true, entries: entries("red", "blue") });
    await server.put("/schedule", { rules: [{ at: "00:00", action: { type: "playlist" } }] });
    for (const path of ["/playlist", "/schedule"]) await server.put(path, await server.get(path));
    assert.deepEqual(["playlist.json", "schedule.json"].map(format), [1, 1]);
    await server.put("/playlist", {
      playing: true,
      entries: [{ ...entries("red")[0], id: "mine" }],
    });
    await server.put("/schedule", {
      rules: [{ dates: ["2999-01-01"], at: "00:00", action: { type: "blackout" } }],
    });
    assert.deepEqual(["playlist.json", "schedule.json"].map(format), [2, 2]);
  });

  await t.test("one playlist plays at a time, and a button steps that one", async () => {
    const made = await server.request("PUT", late, { entries: entries("green", "blue") });
    assert.equal(made.status, 201);
    assertProblem(await server.request("POST", `${late}/next`), 409, /is playing/);
    await server.assertColor(colors.red);
    await server.put(late, { ...made.json, playing: true });
    await server.assertColor(colors.green);
    assert.equal((await server.get("/playlist")).playing, false);
    assert.equal((await server.post("/playlist/next")).name, "Spät");
    await server.assertColor(colors.blue);
  });

  await t.test("an edit of another playlist, or with hold=keep, leaves a hold", async () => {
    await server.set({ color: [1, 1, 1] });
    await server.put("/playlist", { ...(await server.get("/playlist")), shuffle: true });
    const kept = await server.put(`${late}?hold=keep`, {
      ...(await server.get(late)),
      idle_seconds: 500,
    });
    assert.equal(kept.state.held, true);
    await server.assertColor([255, 255, 255]);
    assert.equal((await server.put(late, kept)).state.index, 1);
    await server.assertColor(colors.blue);
  });

  await t.test("what is named must exist, follows a renaming, and cannot be deleted", async () => {
    const rule = (playlist) => ({ at: clockAgo(20), action: { type: "playlist", playlist } });
    const inserts = [{ preset: "green", every: 86400, seconds: 0.1 }];
    assertProblem(
      await server.request("PUT", "/schedule", { rules: [rule("x")] }),
      422,
      /no playlist "x"/,
    );
    const unknown = { rules: [], inserts: [{ preset: "x", every: 60 }] };
    assertProblem(await server.request("PUT", "/schedule", unknown), 422, /inserts\[0\].preset/);
    assertProblem(await server.request("PUT", "/playlists/.x", { entries: [] }), 422, /name/);
    const dim = { at: clockAgo(10), action: { type: "brightness", brightness: 0.4 } };
    await server.put("/schedule", { rules: [rule("Spät"), dim], inserts });
    await server.patch("/presets/green", { name: "lime" });
    assert.equal((await server.get(late)).entries[0].preset, "lime");
    assert.equal((await server.get("/schedule")).inserts[0].preset, "lime");
    assertProblem(await server.request("DELETE", "/presets/lime"), 409, /"Spät" and the schedule/);
    assertProblem(await server.request("DELETE", late), 409, /schedule/);
  });

  await t.test(
    "a start applies the rule in force and the last brightness, with the same ids",
    async (s) => {
      await server.put("/playlist", { ...(await server.get("/playlist")), playing: true });
      await server.patch("/output", { brightness: 1 });
      const ids = async (of) =>
        [(await of.get("/schedule")).rules, (await of.get(late)).entries]
          .flat()
          .map(({ id }) => id);
      const before = await ids(server);
      await server.stop();
      const again = await serveProbe(s, { env, data: server.data });
      await again.assertColor([0, 102, 0]);
      assert.deepEqual([await ids(again), (await again.get("/schedule")).in_force], [before, 0]);
      await again.put("/schedule", { rules: [] });
      assert.equal((await again.get("/output")).brightness, 1);
    },
  );
});

test("the weeks of a museum's year", async (t) => {
  const server = await serveColors(t);
  await server.put("/playlist", { entries: entries("red") });
  await server.put("/playlists/late", { entries: [] });
  const { rules, problems } = await server.put("/schedule", {
    rules: [
      {
        days: ["tue", "wed", "thu", "fri", "sat", "sun"],
        at: "10:00",
        action: { type: "playlist" },
      },
      { at: "18:00", action: { type: "blackout" } },
      { days: ["fri"], at: "18:00", action: { type: "playlist", playlist: "late" } },
      { days: ["fri"], at: "22:00", action: { type: "blackout" } },
      {
        dates: ["12-31..01-01", "02-29"],
        exclusive: true,
        at: "00:00",
        action: { type: "blackout" },
      },
    ],
  });
  assert.deepEqual(problems, [{ id: rules[2].id, reason: 'the playlist "late" is empty' }]);
  assertProblem(await server.request("GET", "/schedule/week?from=2027-02-29"), 422, /exists/);

  const dateOf = (day) => new Date(Date.UTC(2027, 11, 27 + day));
  for (let first = 0; first < 378; first += 7) {
    const from = dateOf(first).toISOString().slice(0, 10);
    const { days } = await server.get(`/schedule/week?from=${from}`);
    assert.equal(days.length, 7);
    for (const [index, { date, periods }] of days.entries()) {
      const day = dateOf(first + index);
      const closed = day.getUTCDay() === 1 || /(12-31|01-01|02-29)T/.test(day.toISOString());
      const hours = ["10:00 18:00 fine", ...(day.getUTCDay() === 5 ? ["18:00 22:00 marked"] : [])];
      const open = periods
        .filter(({ action }) => action.type === "playlist")
        .map(({ from, until, problem }) => `${from} ${until} ${problem ? "marked" : "fine"}`);
      assert.deepEqual(open, closed ? [] : hours, date);
    }
  }
});

test("inserts", async (t) => {
  const server = await serveColors(t, { token: ownerToken });
  const guest = server.as(await tokenOf(server.data, "--guest"));
  await server.put("/guests", { controls: [{ effect: "probe", param: "count" }] });
  await server.put("/presets/film", { layers: [{ id: "film", effect: "other" }] });
  const insert = (every, seconds) =>
    server.put("/schedule", { rules: [], inserts: [{ preset: "film", every, seconds }] });
  const bottomBecomes = (id, meanwhile = () => {}) =>
    until(async () => {
      await meanwhile();
      const layers = await server.get("/layers");
      return layers[0].id === id && layers;
    }, `the layer ${id}`);

  await t.test("one comes in spite of busy guests, and then what was on comes back", async () => {
    await server.put("/playlist", { playing: true, entries: entries("red", "green") });
    await server.post("/layers", { id: "logo", effect: "other", pinned: true, opacity: 0 });
    await server.set({ color: [0, 0, 1] });
    await guest.patch("/layers/main", { params: { count: 8 } });
    const [before, history] = [await server.get("/layers"), await server.get("/history")];
    await insert(2, 1);
    const busy = () => guest.request("POST", "/pointer", { type: "down", x: 0, y: 0 });
    assert.equal((await bottomBecomes("film", busy))[1].id, "logo");
    assert.deepEqual(await bottomBecomes("main"), before);
    await server.untilColor(colors.blue);
    assert.equal((await server.get("/playlist")).state.held, true);
    assert.equal((await server.get("/history")).undo.length, history.undo.length + 1);
  });

  await t.test(
    "meanwhile a save takes what is covered, and the owner's change of that ends it",
    async () => {
      await bottomBecomes("main");
      await insert(2, 1.9);
      await bottomBecomes("film");
      await server.put("/presets/saved");
      const { params } = (await server.get("/presets/saved")).layers[0];
      assert.deepEqual([params.color, params.count], [[0, 0, 1, 1], 3]);
      await server.set({ color: [0, 1, 0] });
      await server.put("/schedule", { rules: [] });
      await bottomBecomes("main");
      await server.untilColor(colors.green);
    },
  );

  await t.test("none comes in a blackout", async () => {
    await server.patch("/output", { blackout: true });
    await insert(1, 0.9);
    const twoPeriodsOn = Date.now() + 2000;
    await until(async () => {
      assert.equal((await server.get("/layers"))[0].id, "main");
      return Date.now() > twoPeriodsOn;
    });
    await server.patch("/output", { blackout: false });
    await bottomBecomes("film");
  });
});
