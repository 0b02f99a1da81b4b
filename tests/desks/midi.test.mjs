import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { listen } from "../support/streams.mjs";
import { jackServer } from "./jack.mjs";

const [noteOff, noteOn, controlChange, pulse] = [0x80, 0x90, 0xb0, 0xf8];
const untilPort = (server, { port }, there = true) =>
  until(async () => (await server.get("/midi")).ports.includes(port) === there, port);

test("with no MIDI, nothing is loaded unasked, started or logged", async (t) => {
  const jack = jackServer(t);
  const server = await serveProbe(t, { env: jack.env });
  await server.color();
  const libraries = () => readFileSync(`/proc/${server.pid}/maps`, "utf8");
  assert.doesNotMatch(libraries(), /librtmidi|libjack|libcurl/);
  const before = server.log().length;
  const { listening, last, map, error } = await server.get("/midi");
  assert.deepEqual([listening, last, map, error], [true, null, [], null]);
  assert.match(libraries(), /librtmidi/);
  assert.equal(await jack.running(), false);
  assert.equal(await server.stop(), 0);
  assert.doesNotMatch(server.log().slice(before), /midi|jack|alsa/i);
});

test("a fader box", async (t) => {
  const jack = jackServer(t);
  let server = await serveProbe(t, { env: jack.env });
  await server.get("/midi");
  await jack.start();
  let box = jack.plug("box");
  await untilPort(server, box);

  let marks = 0;
  /** Returns when all has been played, which a last message to no address shows. */
  async function play(...messages) {
    const mark = ++marks;
    for (const message of [...messages, [controlChange + 15, 119, mark]]) box.send(...message);
    await until(async () => {
      const { last } = await server.get("/midi");
      return last?.cc === 119 && last.value === mark;
    }, "the messages");
  }
  const fader = (cc, ...values) => play(...values.map((value) => [controlChange, cc, value]));
  const pad = (note) => play([noteOn + 9, note, 90], [noteOff + 9, note, 64]);
  const map = [
    { channel: 1, cc: 21, address: "/layers/main/knobs/1" },
    { channel: 1, cc: 22, address: "/layers/main/params/count" },
    { channel: 1, cc: 23, address: "/layers/main/params/color/g" },
    { channel: 1, cc: 24, address: "/signals/fader" },
    { channel: 1, cc: 25, address: "/layers/main/params/color" },
    { channel: 10, note: 36, address: "/presets/Late night/recall" },
    { channel: 10, note: 37, address: "/layers/main/params/fire" },
    { channel: 10, note: 38, address: "/layers/main/params/flag/toggle" },
  ];

  await t.test("the last move is there to be learnt", async (s) => {
    const events = listen(s, server);
    await until(() => events.last("midi"), "the first event");
    box.send(noteOn + 2, 60, 100);
    const last = await until(() => events.last("midi").last, "the event");
    assert.deepEqual(last, { channel: 3, note: 60, value: 100, port: "box:out", count: 1 });
    const settings = await server.get("/midi");
    assert.deepEqual((await server.put("/midi", { ...settings, map })).map, map);
  });

  await t.test("a wrong map is refused whole", async () => {
    for (const [entry, reason] of [
      [{ channel: 0, cc: 1, address: "/tempo/tap" }, /map\[1\].channel .* 1 to 16/],
      [{ channel: 1, cc: 128, address: "/tempo/tap" }, /0 to 127/],
      [{ channel: 1, cc: 1, note: 1, address: "/tempo/tap" }, /either/],
      [{ channel: 1, cc: 1, address: "/layer/main" }, /no such address/],
      [{ channel: 1, cc: 1, address: "/layers/main/effect" }, /needs no text/],
    ]) {
      assertProblem(await server.request("PUT", "/midi", { map: [map[0], entry] }), 422, reason);
    }
    assert.deepEqual((await server.get("/midi")).map, map);
  });

  await t.test("a fader takes over once it passes the value, until that is moved", async () => {
    await server.set({ level: 0.5 });
    await fader(21, 10, 20, 40);
    assert.equal((await server.params()).level, 0.5);
    await fader(21, 80, 127, 20);
    assert.equal((await server.params()).level, 20 / 127);
    await server.set({ level: 0.9 });
    await fader(21, 30, 0);
    assert.equal((await server.params()).level, 0.9);
  });

  await t.test("faders reach whole numbers, components and signals", async () => {
    await fader(22, ...Array.from({ length: 128 }, (_, value) => value));
    await fader(23, 127, 0);
    await fader(24, 127);
    await fader(25, 127);
    const { count, color } = await server.params();
    assert.deepEqual([count, color], [9, [1, 0, 1, 1]]);
    assert.equal((await server.get("/signals/fader")).value, 1);
    await until(() => /one of its components: r, g, b, a/.test(server.log()), "the complaint");
  });

  await t.test("pads fire, toggle and recall, on the press alone", async () => {
    await server.set({ shows: "firings" });
    for (const note of [37, 37, 38]) await pad(note);
    await server.assertColor([2]);
    assert.equal((await server.params()).flag, true);
    await server.put("/presets/Late night");
    await server.set({ count: 1 });
    await pad(36);
    await until(async () => (await server.params()).count === 9, "the recall");
  });

  await t.test("a pad follows its preset to a new name", async () => {
    await server.patch("/presets/Late night", { name: "Closing time" });
    assert.equal((await server.get("/midi")).map[5].address, "/presets/Closing time/recall");
    await server.set({ count: 1 });
    await pad(36);
    await until(async () => (await server.params()).count === 9, "the recall");
  });

  await t.test("the tempo follows the clock", async () => {
    await server.patch("/tempo", { follow: "midi" });
    let running = true;
    const clock = (async () => {
      for (let due = performance.now(); running; due += 60_000 / 150 / 24) {
        await sleep(due - performance.now());
        box.send(pulse);
      }
    })();
    const near = async () => Math.abs((await server.get("/tempo")).bpm - 150) < 1.5;
    await until(near, "150 bpm").finally(() => (running = false));
    await clock;
  });

  await t.test("it comes back after being unplugged, and after JACK has gone", async () => {
    for (const leave of [() => box.unplug(), () => jack.stop()]) {
      await leave();
      await untilPort(server, box, false);
      if (!(await jack.running())) await jack.start();
      box = jack.plug("box");
      await untilPort(server, box);
      await fader(24, marks);
      assert.equal((await server.get("/signals/fader")).value, (marks - 1) / 127);
    }
    assert.doesNotMatch(server.log(), /jack|alsa/i);
  });

  await t.test("after a restart the map works unasked", async (s) => {
    assert.equal(await server.stop(), 0);
    server = await serveProbe(s, { env: jack.env, data: server.data, folder: server.folder });
    await until(async () => {
      box.send(controlChange, 24, 127);
      return (await server.request("GET", "/signals/fader")).json.value === 1;
    }, "the fader");
  });
});
