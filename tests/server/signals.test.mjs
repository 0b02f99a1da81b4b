import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { rendererPid } from "../support/processes.mjs";
import { until } from "../support/program.mjs";
import { listen, watch } from "../support/streams.mjs";

const power = { signal: "power", from: [0, 5000], to: ["#0088ff", "#ff4400"] };

test("signals", async (t) => {
  const server = await serveProbe(t);
  const bind = (bindings, rest) => server.patch("/layers/main", { bindings, ...rest });

  await t.test("a colour follows a pushed value, which the next screenshot shows", async () => {
    await server.patch("/output", { paused: true });
    await bind({ "params/color": power });
    await server.assertColor([255, 255, 255], "the colour that was set");
    for (const [watts, share] of [
      [0, 0],
      [1250, 0.25],
      [9e9, 1],
      [-3, 0],
    ]) {
      await server.put("/signals/power", watts);
      await server.assertColor([255 * share, 136 - 68 * share, 255 - 255 * share]);
    }
    assert.deepEqual((await server.params()).color, [1, 1, 1, 1]);
  });

  await t.test("a picture at rest follows with nobody asking", async (s) => {
    await until(async () => (await server.get("/status")).idle, "the renderer to rest");
    const [stream, events] = [watch(s, server), listen(s, server)];
    const { frame } = await until(() => stream.last, "a picture");
    await server.post("/signals", { power: 5000, room: "Hall <b>1</b>" });
    await until(() => stream.last.frame > frame, "another");
    const heard = () => events.last("signals")?.find(({ name }) => name === "room");
    assert.equal((await until(heard, "the event")).value, "Hall <b>1</b>");
  });

  await t.test("a text where a number is bound leaves the last number, and is logged", async () => {
    await server.put("/signals/power", { value: "unavailable" });
    await server.assertColor([255, 68, 0]);
    await until(() =>
      /probe\/color: the signal power is the text "unavailable"/.test(server.log()),
    );
    await server.put("/signals/power", { value: "0" });
    await server.assertColor([0, 136, 255]);
    await server.delete("/signals/power");
    await server.assertColor([255, 255, 255]);
  });

  await t.test("a layer's own properties follow too", async () => {
    const rect = {
      signal: "x",
      to: [
        [0, 0, 0.5, 1],
        [0.5, 0, 0.5, 1],
      ],
    };
    const opacity = { signal: "x", to: [0, 0.5] };
    await bind({ "params/color": null, opacity, rect }, { opacity: 0 });
    await server.put("/signals/x", 1);
    const picture = await server.screenshot();
    assertNear([picture.at(15, 0)[0], picture.at(16, 0)[0]], [0, 127.5], 1);
    await bind(
      { opacity: null, rect: null, enabled: { signal: "x" } },
      { opacity: 1, enabled: false },
    );
    await server.assertColor([255, 255, 255]);
    await server.put("/signals/x", false);
    await server.assertColor([0, 0, 0]);
    assert.deepEqual((await bind({ enabled: null }, { enabled: true })).bindings, {});
  });

  await t.test("a wave is a function of the show's time", async () => {
    await bind({ "params/level": { wave: "sine", seconds: 8 } });
    for (const time of [0, 1, 4, 90 * 86400 + 3]) {
      await server.patch("/output", { time });
      await server.assertColor([127.5 * (1 - Math.cos((2 * Math.PI * time) / 8))]);
    }
    await bind({ "params/level": null });
  });

  await t.test("a trigger fires at each rise", async () => {
    await bind({ "params/fire": { signal: "x" } }, { params: { shows: "firings" } });
    for (const [value, firings] of [
      [0, 0],
      [1, 1],
      [0.9, 1],
      [0.2, 1],
      [0.6, 2],
    ]) {
      await server.put("/signals/x", value);
      await server.assertColor([firings]);
    }
  });

  await t.test("what a bound rate has covered outlives the renderer", async () => {
    await server.patch("/output", { time: 0, paused: false });
    await bind({ "params/spin": { signal: "x" } }, { params: { shows: "integral" } });
    await server.put("/signals/x", 1);
    await until(async () => (await server.color())[0] > 8, "the spin to get on");
    await server.patch("/output", { paused: true });
    const [reached] = await server.color();
    process.kill(await rendererPid(server), "SIGKILL");
    await until(async () => (await server.get("/status")).renderer.restarts === 1);
    await server.set({ flag: true });
    await server.assertColor([reached]);
  });

  await t.test("bad samples and bindings are refused whole, with the cause", async () => {
    const refused = async (method, path, body, status, cause) =>
      assertProblem(await server.request(method, path, body), status, cause);
    await refused("PUT", "/signals/Power", 1, 422, /a-z/);
    await refused("PUT", "/signals/x", "NaN", 400, /JSON/);
    await refused("PUT", "/signals/x", { value: "x".repeat(1025) }, 422, /1024 bytes/);
    await refused("PUT", "/signals/audio.level", 1, 409, /built in/);
    await refused("POST", "/signals", { fresh: 1, worse: [1] }, 422, /worse/);
    await refused("GET", "/signals/fresh", undefined, 404, /fresh/);
    const many = Object.fromEntries(Array.from({ length: 240 }, (_, n) => [`s${n}`, n]));
    await refused("POST", "/signals", many, 409, /240 signals/);
    for (const [bindings, cause] of [
      [{ "params/note": { signal: "x" } }, /text cannot follow/],
      [{ "params/none": { signal: "x" } }, /no parameter "none"/],
      [{ "params/level": { signal: "x", to: [0, 2] } }, /to\[1\] must be/],
      [{ "params/level": { signal: "x", from: [1, 1] } }, /two different/],
      [{ opacity: { wave: "sine" } }, /"seconds" or "beats"/],
      [{ rect: { signal: "x" } }, /needs "to"/],
      [{ level: { signal: "x" } }, /"params\/"/],
    ]) {
      await refused("PATCH", "/layers/main", { bindings }, 422, cause);
    }
  });
});

test("a sample changes no revision, writes nothing and holds no playlist", async (t) => {
  const server = await serveProbe(t);
  await server.patch("/layers/main", { bindings: { "params/color": power } });
  await server.put("/presets/office");
  await server.put("/playlist", { playing: true, entries: [{ preset: "office", seconds: 999 }] });
  const saved = () => readFileSync(join(server.data, "show.json"), "utf8");
  await until(() => readdirSync(server.data).includes("show.json") && /power/.test(saved()));
  const stamps = () =>
    readdirSync(server.data).map((name) => statSync(join(server.data, name)).mtimeMs);
  const [{ revision }, before] = [await server.get("/show"), stamps()];
  for (let watts = 0; watts <= 5000; watts += 500) await server.put("/signals/power", watts);
  await server.assertColor([255, 68, 0]);
  assert.equal((await server.get("/show")).revision, revision);
  assert.equal((await server.get("/playlist")).state.held, false);
  const { history } = await server.get("/signals/power?seconds=600");
  assert.deepEqual(
    history.map(([, value]) => value / 500),
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
  await server.stop();
  assert.deepEqual(stamps(), before);

  assert.equal(JSON.parse(saved()).format, 2);
  const next = await serveProbe(t, { data: server.data });
  await next.put("/signals/power", 0);
  await next.assertColor([0, 136, 255]);
});

test("the tempo is set, tapped and kept, and clock.day is the local time", async (t) => {
  const server = await serveProbe(t, { env: { TZ: "Etc/GMT-14" } });
  const day = () => ((Date.now() / 1000 + 14 * 3600) % 86400) / 86400;
  const turns = (await server.get("/signals/clock.day")).value - day();
  assertNear(turns - Math.round(turns), 0, 0.001);

  await server.patch("/output", { paused: true });
  await server.patch("/tempo", { bpm: 90, follow: "audio" });
  await server.patch("/output", { time: 0.5 });
  assert.equal((await server.get("/signals/tempo.phase")).value, 0.75);

  // Each tap falls between its request and its reply.
  const tap = async () => [Date.now(), await server.post("/tempo/tap"), Date.now()];
  const [asked, , answered] = await tap();
  await until(() => Date.now() > answered + 400);
  const [askedAgain, { bpm, follow }, answeredAgain] = await tap();
  assert.ok(
    bpm >= 60_000 / (answeredAgain - asked + 2) && bpm <= 60_000 / (askedAgain - answered - 2),
  );
  assert.equal(follow, "none");

  await server.patch("/tempo", { bpm: 77 });
  await server.stop();
  assert.equal((await (await serveProbe(t, { data: server.data })).get("/tempo")).bpm, 77);
});
