import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { decodersUnder } from "../media/clips.mjs";
import { assertNear } from "../support/picture.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { startSoundServer } from "../support/sound_card.mjs";
import { listen } from "../support/streams.mjs";
import { effects, hertzOf, rows, strongest } from "./shaders.mjs";
import { sampled, tone, wav } from "./wav.mjs";

const [low, high] = [100, hertzOf(9)].map((hertz) => wav(tone(hertz, 0.5, 40)));
const claps = wav(sampled(0.625, (t) => Math.sin(2 * Math.PI * 700 * t) * Math.exp(-t / 0.03)));

async function serveSound(t, options) {
  const server = await serveProbe(t, { folder: effects, size: [48, 2], ...options });
  const signal = async (name) => (await server.request("GET", `/signals/audio.${name}`)).json;
  return {
    ...server,
    signal,
    untilHeard: (name) =>
      until(async () => {
        const { value, age } = await signal(name);
        return value > 0.5 && age < 0.2;
      }, `audio.${name}`),
  };
}

test("an input", async (t) => {
  const card = await startSoundServer(t);
  const server = await serveSound(t, { env: card.env });
  const events = listen(t, server);
  const untilError = (pattern) =>
    until(() => pattern.test(events.last("audio")?.error), `the error ${pattern}`);
  const untilLogged = (level, pattern) =>
    until(
      () =>
        events.all.some(
          ({ name, data }) =>
            name === "log" &&
            data.some(
              (line) => line.source === "fft" && line.level === level && pattern.test(line.message),
            ),
        ),
      `${pattern} in the log`,
    );

  await t.test("is none at first: nothing runs, and an effect that needs one says so", async () => {
    await server.patch("/layers/main", { effect: "fft" });
    await untilLogged("warning", /no sound/);
    const none = { input: null, output: "default", volume: 1, devices: [], error: null };
    assert.deepEqual(events.last("audio"), none);
    assert.deepEqual(decodersUnder(server.pid), []);
    assert.equal((await server.signal("level")).status, 404);
  });

  await t.test("can be the machine's own output, and reaches signals and shaders", async () => {
    const { devices } = await server.get("/audio");
    assert.deepEqual(devices.map(({ id, kind }) => `${kind} ${id}`).sort(), [
      "monitor room.monitor",
      "output room",
    ]);
    await server.patch("/audio", { input: "room.monitor" });
    const player = card.play("room", high);
    await server.untilHeard("treble");
    await until(async () => (await server.signal("bass")).value < 0.05, "no bass");
    assert.deepEqual(rows(await server.screenshot()).map(strongest), [9, 9]);
    await untilLogged("info", /has sound/);
    await player.stop();
    await until(async () => (await server.signal("level")).value === 0, "silence");
  });

  await t.test("that is missing, or unplugged, says so and comes back by itself", async () => {
    // PulseAudio would hand the stream over to this.
    card.play("room", high);
    await server.patch("/audio", { input: "usb.monitor" });
    await untilError(/"usb\.monitor" is not heard/);
    for (let round = 0; round < 2; round++) {
      const unplug = await card.plug("usb");
      const player = card.play("usb", low);
      await server.untilHeard("bass");
      await untilError(/^null$/);
      await unplug();
      await untilError(/"usb\.monitor" is not heard/);
      await player.stop();
      await until(async () => (await server.signal("bass")).age > 0.3, "the value to age");
      assert.ok((await server.signal("bass")).value > 0.3, "the last value stays");
    }
  });

  await t.test("outlives its process", async () => {
    await server.patch("/audio", { input: "default" });
    await server.untilHeard("treble");
    const [pid] = decodersUnder(server.pid);
    process.kill(pid, "SIGKILL");
    await untilError(/killed/);
    await untilError(/^null$/);
    await server.untilHeard("treble");
  });

  await t.test("tells of a sound server that has gone, and the picture goes on", async () => {
    await card.stop();
    await untilError(/"default" is not heard/);
    assert.equal((await server.screenshot()).width, 48);
  });

  await t.test("of null ends the process and the signals", async () => {
    assert.equal((await server.patch("/audio", { input: null })).error, null);
    assert.deepEqual(decodersUnder(server.pid), []);
    assert.equal((await server.signal("level")).status, 404);
  });
});

test("the settings are checked and kept, and --audio holds for one run", async (t) => {
  const server = await serveSound(t);
  for (const [body, reason] of [
    [{ input: low }, /input.*a file needs --audio/],
    [{ input: 3 }, /input/],
    [{ input: "" }, /input/],
    [{ output: "x".repeat(256) }, /output/],
    [{ output: null }, /output/],
    [{ input: "default", volume: 1.5 }, /volume/],
    [{ gain: 2 }, /gain/],
  ]) {
    assertProblem(await server.request("PATCH", "/audio", body), 422, reason);
  }
  assert.equal(existsSync(join(server.data, "audio.json")), false);
  await server.patch("/audio", { input: "mic", output: "hall", volume: 0.25 });
  await server.stop();

  const second = await serveSound(t, { data: server.data, args: ["--audio", low] });
  await second.untilHeard("bass");
  const audio = await second.get("/audio");
  assert.equal(audio.input, low);
  assert.match(audio.error, /output "hall" is not plugged in/);
  await second.patch("/audio", { ...audio, volume: 0.5 });
  await second.stop();

  const { input, output, volume } = await (
    await serveSound(t, { data: server.data })
  ).get("/audio");
  assert.deepEqual([input, output, volume], ["mic", "hall", 0.5]);
});

test("a file loops in real time, and the tempo follows it with no new revision", async (t) => {
  const server = await serveSound(t, { args: ["--audio", claps] });
  const { revision } = await server.get("/show");
  await server.patch("/tempo", { follow: "audio" });
  await until(async () => Math.abs((await server.get("/tempo")).bpm - 96) < 0.96, "96 bpm");
  const { history } = await server.get("/signals/audio.beat?seconds=3.5");
  const onsets = history.filter(([, value], i) => value === 1 && history[i - 1]?.[1] < 1);
  assertNear((onsets[0][0] - onsets[4][0]) / 4, 0.625, 0.06, "the seconds between onsets");
  assert.equal((await server.get("/show")).revision, revision);
});
