// /stream.mp4, as ffmpeg and mpv read it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertNear, encodePng } from "../support/picture.mjs";
import { assertProblem } from "../support/probe.mjs";
import { rendererPid } from "../support/processes.mjs";
import { execute, scratch, until } from "../support/program.mjs";
import { watchVideo } from "../support/streams.mjs";
import { clip, frameNumber, serveBare, size } from "./clips.mjs";

const [width, height] = size;
const [top, bottom] = [
  [220, 40, 30],
  [20, 90, 200],
];

/** Each frame's picture and time. Anything that ffmpeg complains of is a failure. */
async function framesOf(bytes) {
  const file = join(scratch(), "film.mp4");
  writeFileSync(file, bytes);
  const raw = ["-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"];
  const { stdout, stderr } = await execute("ffmpeg", ["-v", "error", "-i", file, ...raw]);
  assert.equal(stderr, "");
  const times = ["-show_entries", "packet=pts_time", "-of", "csv=p=0"];
  const listed = await execute("ffprobe", ["-v", "error", ...times, file]);
  const seconds = String(listed.stdout).trim().split(/\s+/).map(parseFloat);
  assert.equal(stdout.length, seconds.length * width * height * 3, "every frame is decoded");
  return seconds.map((time, index) => {
    const at = (x, y) => [...stdout.subarray(3 * ((index * height + y) * width + x)).slice(0, 3)];
    return { time, width, height, at };
  });
}

test("the MP4 stream", async (t) => {
  const server = await serveBare(t);
  const halves = encodePng(width, height, (_, y) => (y < height / 2 ? top : bottom));
  await server.put("/images/halves", halves);
  await server.show("halves");
  await server.screenshot();
  const record = async (query) => (await server.request("GET", `/stream.mp4?${query}`)).bytes;
  const framesCome = (viewer) => {
    const had = viewer.count;
    return until(() => viewer.count > had + 3, "more frames");
  };

  await t.test("ends after its seconds, upright and in its colours", async () => {
    const frames = await framesOf(await record("seconds=1&fps=10"));
    assert.equal(frames[0].time, 0);
    assert.ok(frames.length > 1 && frames.length <= 11 && frames.at(-1).time < 1);
    assertNear(frames.at(-1).at(64, 4), top, 4);
    assertNear(frames.at(-1).at(64, 28), bottom, 4);
  });

  await t.test("plays in mpv", async () => {
    const folder = scratch();
    const { status } = await execute("mpv", [
      ...["--no-config", "--vo=image", "--vo-image-format=png", `--vo-image-outdir=${folder}`],
      ...["--frames=3", `${server.api}/stream.mp4?seconds=2&width=101`],
    ]);
    assert.equal(status, 0);
    const png = readFileSync(join(folder, "00000003.png"));
    assert.equal(png.readUInt32BE(16), 100, "an odd width is made even");
  });

  await t.test("is encoded once, and begins at a key frame for one who joins late", async (t) => {
    await server.put("/images/film", readFileSync(clip("film.mp4", { seconds: 8 })));
    await server.show("film");
    await server.screenshot();
    const first = watchVideo(t, server);
    await framesCome(first);
    const bytes = await record("seconds=1");
    const frames = await framesOf(bytes);
    assert.equal(frames[0].time, 0);
    assert.ok(new Set(frames.map(frameNumber)).size > 1, "it moves");
    assert.ok(!frames.map(frameNumber).includes(null));
    await framesCome(first);
    assert.ok(first.frames.some((frame) => bytes.subarray(-frame.length).equals(frame)));
    await server.show("halves");
  });

  await t.test("outlasts the renderer", async (t) => {
    const viewer = watchVideo(t, server);
    await framesCome(viewer);
    process.kill(await rendererPid(server), "SIGKILL");
    await until(async () => (await server.get("/status")).renderer.restarts === 1, "a restart");
    await framesCome(viewer);
  });

  await t.test("refuses a third kind, and a length that cannot be", async (t) => {
    assertProblem(await server.request("GET", "/stream.mp4?seconds=0"), 422, /seconds/);
    await until(async () => (await server.get("/status")).viewers === 0, "the others to leave");
    for (const fps of [10, 20]) await framesCome(watchVideo(t, server, `fps=${fps}`));
    assertProblem(await server.request("GET", "/stream.mp4?fps=15"), 503, /2 different/);
  });
});

test("a killed encoder ends its streams, the next gets a new one, and none stays", async (t) => {
  const server = await serveBare(t);
  const viewer = watchVideo(t, server);
  await until(() => viewer.count > 0, "a frame");
  process.kill(server.decoders()[0], "SIGKILL");
  await until(() => viewer.ended, "the stream's end");
  const { bytes } = await server.request("GET", "/stream.mp4?seconds=0.3");
  assert.ok((await framesOf(bytes)).length > 0);
  await until(() => server.decoders().length === 0, "the encoder to go");
});
