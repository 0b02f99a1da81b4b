import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { serveProbe } from "../support/probe.mjs";
import { execute, run, scratch, until } from "../support/program.mjs";

test("OSC", async (t) => {
  const server = await serveProbe(t, { args: ["--osc-port", 0] });
  const port = await server.oscPort();
  const send = (...words) => execute("oscsend", ["127.0.0.1", port, ...words]);
  const becomes = (path, pick, expected) =>
    until(async () => isDeepStrictEqual(pick(await server.get(path)), expected), `${expected}`);

  await t.test("values, with floats rounded for an int or a bool", async () => {
    await send("/layers/main/params/level", "f", 0.1);
    await send("/layers/main/params/count", "f", 5.6);
    await send("/layers/main/params/flag", "f", 0.9);
    await send("/layers/main/params/color", "fff", 1, 0.5, 0);
    await send("/layers/main/opacity", "f", 0.5);
    const pick = ({ params: p, opacity }) => [p.level, p.count, p.flag, p.color, opacity];
    await becomes("/layers/main", pick, [0.1, 6, true, [1, 0.5, 0, 1], 0.5]);
    await send("/output/paused", "i", 1);
    await becomes("/output", (output) => output.paused, true);
  });

  await t.test("normalized values span a range or a choice", async () => {
    await send("/layers/main/params/spin/normalized", "f", 0.75);
    await send("/layers/main/params/shows/normalized", "f", 1);
    await becomes("/layers/main", ({ params }) => [params.spin, params.shows], [5, "frames"]);
  });

  await t.test("a button fires on its press, not on its release", async () => {
    await server.set({ shows: "firings" }, { opacity: 1 });
    for (const value of [1, 0, 1, 0]) await send("/layers/main/params/fire", "f", value);
    await send("/layers/main/params/count", "i", 2);
    await becomes("/layers/main", ({ params }) => params.count, 2);
    await server.assertColor([2]);
  });

  await t.test("effects, presets and the playlist", async () => {
    await server.put("/presets/one");
    await send("/layers/main/effect", "s", "other");
    await becomes("/layers/main", (layer) => layer.effect, "other");
    await server.put("/presets/two");
    await send("/presets/recall", "sf", "one", 0.1);
    await becomes("/layers/main", (layer) => layer.effect, "probe");
    await server.put("/playlist", { entries: [{ preset: "two" }] });
    await send("/playlist/next", "f", 1);
    await becomes("/layers/main", (layer) => layer.effect, "other");
  });

  await t.test("presets by address, signals and taps", async () => {
    await send("/presets/one/recall", "f", 1);
    await send("/presets/two/recall", "f", 0);
    await send("/layers/main/knobs/2", "ff", 0.25, 1);
    await becomes("/layers/main", ({ effect, params }) => [effect, params.spin], ["probe", -5]);
    await server.patch("/tempo", { follow: "audio" });
    await send("/signals/power", "f", 1200);
    await send("/tempo/tap");
    await becomes("/tempo", (tempo) => tempo.follow, "none");
    assert.equal((await server.get("/signals/power")).value, 1200);
  });

  await t.test("a wrong address or type is logged, but a flood of them is not", async (s) => {
    await send("/layers/main/params/level", "s", "high");
    await until(() => /params\/level.*0 to 1/.test(server.log()), "the complaint");
    const socket = createSocket("udp4");
    s.after(() => socket.close());
    for (let i = 0; i < 200; i++) {
      await new Promise((sent) => socket.send("/nowhere\0\0\0\0,\0\0\0", port, "127.0.0.1", sent));
    }
    await send("/output/speed", "f", 2);
    await becomes("/output", (output) => output.speed, 2);
    await until(() => server.log().includes("/nowhere"), "the complaint");
    assert.ok(server.log().split("/nowhere").length < 50);
  });
});

test("--osc-reply sends every value once, and then those that change", async (t) => {
  const desk = createSocket("udp4");
  t.after(() => desk.close());
  const heard = [];
  desk.on("message", (packet) => {
    const [address, types, text] = packet.toString("latin1").split(/\0+/);
    heard.push([address, types === ",s" ? text : packet.readFloatBE(packet.length - 4)]);
  });
  await once(desk.bind(0, "127.0.0.1"), "listening");
  const server = await serveProbe(t, { args: ["--osc-reply", `127.0.0.1:${desk.address().port}`] });
  const hears = (...message) =>
    until(() => heard.some((each) => isDeepStrictEqual(each, message)), message.join(" "));
  await hears("/layers/main/effect", "probe");
  await hears("/output/speed", 1);
  await server.patch("/output", { paused: true });
  await hears("/output/paused", 1);

  heard.length = 0;
  await server.set({ spin: 5 });
  await hears("/layers/main/params/spin/normalized", 0.75);
  assert.deepEqual(heard, [
    ["/layers/main/knobs/2", 0.75],
    ["/layers/main/params/spin", 5],
    ["/layers/main/params/spin/normalized", 0.75],
  ]);
});

test("--osc-reply needs a host and a port", async () => {
  const args = ["serve", "--headless", "--port", 0, "--data", scratch(), "--osc-reply", "9000"];
  const { status, stderr } = await run(args);
  assert.equal(status, 2);
  assert.match(stderr, /--osc-reply must be HOST:PORT/);
});
