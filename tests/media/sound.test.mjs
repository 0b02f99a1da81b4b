// Sound, heard through a PulseAudio server of the test's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertNear } from "../support/picture.mjs";
import { scratch, until } from "../support/program.mjs";
import { startSoundServer } from "../support/sound_card.mjs";
import { clip, serveBare } from "./clips.mjs";

const rate = 8000;
const now = () => performance.now() / 1000;

/** One second long, with a beep at half volume from 0.5 to 0.6. */
const beep = "aevalsrc='0.5*sin(2*PI*1000*t)*between(t,0.5,0.6)':d=1";
const film = readFileSync(clip("beep.mp4", { seconds: 1, inputs: ["-f", "lavfi", "-i", beep] }));

/** Gives a way to listen for the beeps that reach a sink: when each was heard, and its peak. */
async function record(pulse, sink) {
  const format = ["--format=s16le", "--channels=1", `--rate=${rate}`, "--latency-msec=5"];
  const recorder = pulse.start("parec", ["-d", `${sink}.monitor`, ...format]);

  const beeps = [];
  let [samples, lastLoud, firstSampleAt] = [0, -rate, Infinity];
  recorder.stdout.on("data", (bytes) => {
    for (let at = 0; at < bytes.length; at += 2, samples++) {
      const level = Math.abs(bytes.readInt16LE(at)) / 32768;
      if (level < 0.03) continue;
      if (samples - lastLoud > rate / 5) beeps.push({ sample: samples, peak: 0 });
      beeps.at(-1).peak = Math.max(beeps.at(-1).peak, level);
      lastLoud = samples;
    }
    // Samples can only come late, so the earliest tell best when the recording began.
    firstSampleAt = Math.min(firstSampleAt, now() - samples / rate);
  });
  await until(() => samples > 0, "the recording");
  const listen = async (seconds) => {
    const [from, known] = [samples, beeps.length];
    await until(() => samples > from + seconds * rate, "the recording");
    return beeps
      .slice(known)
      .map(({ sample, peak }) => ({ at: firstSampleAt + sample / rate, peak }));
  };
  return { listen };
}

/** The instant at which the show's time was 0, from the quickest of some round trips. */
async function showOrigin(server) {
  const trips = [];
  while (trips.length < 10) {
    const [sent, { time }, back] = [now(), await server.get("/output"), now()];
    trips.push({ took: back - sent, origin: (sent + back) / 2 - time });
  }
  return trips.sort((a, b) => a.took - b.took)[0].origin;
}

test("a video's sound", async (t) => {
  const pulse = await startSoundServer(t);
  const card = await record(pulse, "room");
  const server = await serveBare(t, { env: pulse.env });
  await server.put("/images/film", film);
  await server.show("film");
  const untilBeep = () => until(async () => (await card.listen(0.2)).length > 0, "a beep");

  await t.test("is within 40 ms of its frame, round the loop and after a jump", async () => {
    for (const time of [0, 1234.75]) {
      await server.patch("/output", { time });
      const origin = await showOrigin(server);
      await card.listen(0.3);
      await untilBeep();
      const beeps = await card.listen(2.1);
      assert.equal(beeps.length, 2);
      for (const { at } of beeps) assertNear((at - origin) % 1, 0.5, 0.04, "the beep's position");
    }
  });

  await t.test("is as loud as the layer's volume times its opacity and the room's volume", async () => {
    const peak = async () => {
      await card.listen(0.5);
      await untilBeep();
      return (await card.listen(1.2))[0].peak;
    };
    const full = await peak();
    await server.patch("/layers/main", { volume: 0.5, opacity: 0.5 });
    assertNear((await peak()) / full, 0.25, 0.03, "the loudness");
    await server.patch("/audio", { volume: 0.6 });
    assertNear((await peak()) / full, 0.15, 0.02, "the loudness");
    await server.patch("/audio", { volume: 1 });
  });

  await t.test("is silent in a blackout, in a pause and at another speed", async () => {
    const normal = { blackout: false, paused: false, speed: 1 };
    for (const change of [{ blackout: true }, { paused: true }, { speed: 1.5 }]) {
      await server.patch("/output", { ...normal, ...change });
      await server.screenshot();
      await card.listen(0.3);
      assert.deepEqual(await card.listen(1.1), [], JSON.stringify(change));
    }
    await server.patch("/output", normal);
    await untilBeep();
  });

  await t.test("goes to the chosen output and no other, once that is plugged in", async () => {
    await server.patch("/audio", { output: "hall" });
    await server.screenshot();
    await card.listen(0.4);
    assert.deepEqual(await card.listen(1.1), []);
    await pulse.plug("hall");
    const hall = await record(pulse, "hall");
    await until(async () => (await hall.listen(0.2)).length > 0, "a beep in the hall");
  });
});

test("with no sound card, a video with sound plays all the same", async (t) => {
  const server = await serveBare(t, { env: { PULSE_SERVER: `unix:${join(scratch(), "none")}` } });
  await server.put("/images/film", film);
  await server.show("film");
  const seen = new Set();
  await until(async () => seen.add(await server.frame()).size > 20, "twenty frames");
  assert.doesNotMatch(server.log(), /warning|error/i);
});
