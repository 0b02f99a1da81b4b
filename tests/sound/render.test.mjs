import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ffmpeg } from "../images/files.mjs";
import { assertNear } from "../support/picture.mjs";
import { render, run, scratch } from "../support/program.mjs";
import { startSoundServer } from "../support/sound_card.mjs";
import { drumPattern, rate } from "./drums.mjs";
import { effects, hertzOf, rows, strongest } from "./shaders.mjs";
import { sampled, tone, wav } from "./wav.mjs";

const drawn = async (effect, width, audio, time) =>
  rows(await render(effect, { size: [width, 2], effects: [effects], audio, time }));

function encoded(file, name, ...args) {
  const path = join(scratch(), name);
  ffmpeg("-i", file, ...args, path);
  return path;
}

test("audioFFT has a row for each channel, and runs evenly from 0 to 24 kHz", async () => {
  const channels = await drawn("fft", 48, wav(tone(hertzOf(2)), tone(hertzOf(31))), 0.5);
  assert.deepEqual(channels.map(strongest), [2, 31]);
  for (const row of channels) {
    assert.ok(Math.max(...row) > 0.8);
    assert.equal(row.filter((value) => value > 0.05).length, 1);
  }
});

test("audio is the wave around 0.5, and one column of it is the volume", async () => {
  const file = wav(tone(375), tone(375, 0));
  const [left, right] = await drawn("wave", 1024, file, 0.1);
  // The wave ends 20 ms after the frame's time, and at first the gain makes its peak 1.
  left.forEach((value, x) => {
    const phase = 2 * Math.PI * 375 * (0.12 + (x - 1024) / rate);
    assertNear(value, 0.5 + 0.5 * Math.sin(phase), 0.01, `sample ${x}`);
  });
  for (const value of right) assertNear(value, 0.5, 0.005, "the silent channel");
  assertNear((await drawn("volume", 2, file, 0.1)).flat(), [1, 1, 0.5, 0.5], 0.01, "the volume");
});

const scale = wav(
  sampled(1.5, (t) => 0.5 * Math.sin(2 * Math.PI * t * hertzOf(1 + Math.floor(2 * t)))),
);

test("a file is read at the frame's time, round and round, even after 90 days", async () => {
  for (const [time, column] of [
    [0, 1],
    [0.75, 2],
    [1.25, 3],
    [1.75, 1],
    [90 * 86400 + 0.75, 2],
  ]) {
    assert.equal(strongest((await drawn("fft", 48, scale, time))[0]), column, `at ${time} s`);
  }
});

test("the common formats are read, at any rate, in mono too", async () => {
  for (const format of ["ogg", "opus", "mp3", "flac", "m4a", "aiff", "webm"]) {
    const file = encoded(scale, `song.${format}`, "-ac", "1", "-ar", "24000");
    assert.deepEqual((await drawn("fft", 48, file, 0.75)).map(strongest), [2, 2], format);
  }
});

test("a song gives the same frames twice, and the same for a frame drawn alone", async () => {
  const song = encoded(wav(drumPattern(1, 120, 3).samples), "song.ogg", "-ar", "44100");
  const frames = async (...args) => {
    const common = ["--effects", effects, "--audio", song, "--size", "48x2", "--fps", 20];
    const { stdout } = await run(["render", "fft", "-o", "-", ...common, ...args]);
    return stdout.toString("latin1").split("FRAME\n").slice(1);
  };
  const first = await frames("--frames", 50);
  assert.ok(new Set(first).size > 40);
  assert.deepEqual(await frames("--frames", 50), first);
  assert.deepEqual(await frames("--time", 1.5), [first[30]]);
});

test("a device is recorded from the first frame on", async (t) => {
  const { env, play } = await startSoundServer(t);
  play("room", wav(tone(hertzOf(5), 0.5, 30)));
  const args = ["--effects", effects, "--audio", "default", "--size", "48x2", "--time", 1000];
  const { stdout } = await run(["render", "fft", "-o", "-", "--frames", 90, ...args], { env });
  const last = stdout.subarray(stdout.lastIndexOf("FRAME\n") + 6);
  assert.equal(strongest([...last.subarray(0, 48)]), 5);
});

test("what is no sound is refused, with the reason", async () => {
  const written = (name, contents) => {
    const path = join(scratch(), name);
    writeFileSync(path, contents);
    return path;
  };
  const mute = join(scratch(), "mute.mp4");
  ffmpeg("-f", "lavfi", "-i", "color=size=16x16:duration=0.2", mute);
  for (const [audio, status, reason] of [
    [join(scratch(), "none.ogg"), 2, /there is no file .*none\.ogg/],
    ["none.ogg", 1, /"none\.ogg" is not heard: there is no such file or device/],
    [written("empty.ogg", ""), 1, /empty\.ogg" is not heard/],
    [written("words.ogg", "These are words, and no music. ".repeat(9)), 1, /damaged/],
    [
      written("list.m3u8", `#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:1.5,\n${scale}\n`),
      1,
      /not heard/,
    ],
    [mute, 1, /there is no sound in it/],
    [wav(tone(100, 0.5, 0.01)), 1, /less than 0\.05 seconds/],
  ]) {
    const args = ["--effects", effects, "--size", "8x2", "--audio", audio];
    const result = await run(["render", "fft", "-o", "-", ...args]);
    assert.match(result.stderr, reason);
    assert.equal(result.status, status, result.stderr);
  }
});
