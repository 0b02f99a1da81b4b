// The MP4 stream's size, quality and delay.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execute, scratch, until } from "../support/program.mjs";
import { watch, watchVideo } from "../support/streams.mjs";
import { median, milliseconds, row, withServer } from "./measuring.mjs";

const [fps, frames] = [30, 120];

/**
 * Steps a paused show by thirtieths of a second, so that each frame of both streams has an exact
 * screenshot to be compared with. The streams run slowly enough to take one frame of each step.
 */
async function steppedFilm(server, folder) {
  const boxes = [];
  const slow = "fps=3";
  await server.patch("/output", { paused: true, time: 0 });
  await server.screenshot();
  const video = watchVideo(null, server, slow, (box) => boxes.push(box));
  const jpegs = new Map();
  const motion = watch(null, server, slow, ({ frame, jpeg }) => jpegs.set(frame, jpeg.length));
  for (let step = 0; step < frames; step++) {
    await until(() => video.count > step, "a frame");
    await server.patch("/output", { time: step / fps });
    const { bytes } = await server.request("GET", "/screenshot.png");
    writeFileSync(join(folder, `${step}.png`), bytes);
  }
  [video, motion].forEach((viewer) => viewer.close());
  return { film: Buffer.concat(boxes), video, jpegBytes: median([...jpegs.values()]) };
}

async function similarity(folder, skipped) {
  const same = "settb=1/30,setpts=N,scale=out_color_matrix=bt709,format=yuv420p";
  const { stderr } = await execute("ffmpeg", [
    ...["-i", join(folder, "film.mp4"), "-i", join(folder, "%d.png"), "-lavfi"],
    `[0]trim=start_frame=${skipped},settb=1/30,setpts=N[a];[1]${same}[b];[a][b]ssim=shortest=1`,
    ...["-f", "null", "-"],
  ]);
  return Number(/All:([\d.]+)/.exec(stderr)[1]);
}

async function* size(effect) {
  const folder = scratch();
  const { film, video, jpegBytes } = await withServer({ effect }, (server) =>
    steppedFilm(server, folder),
  );
  writeFileSync(join(folder, "film.mp4"), film);
  const megabits = (bytes) => (bytes * 8 * fps) / 1e6;
  yield row(`${effect}, /stream.mp4 : MJPEG`, {
    value: megabits(film.length / video.count),
    baseline: megabits(jpegBytes),
    unit: "Mbit/s",
    atMost: 0.15,
  });
  // The encoder holds two frames, so the first step is in the fourth.
  yield row("its SSIM", { value: await similarity(folder, 3), unit: "", atLeast: 0.95 });
}

/** From a change to the frame that shows it, decoded by ffmpeg. */
async function delay(server) {
  const player = spawn("ffmpeg", [
    ...["-flags", "low_delay", "-threads", "1", "-probesize", "32", "-analyzeduration", "0"],
    ...["-i", `${server.api}/stream.mp4`, "-fps_mode", "passthrough", "-s", "2x2"],
    ...["-f", "rawvideo", "-pix_fmt", "gray", "-flush_packets", "1", "-"],
  ]);
  let lit;
  player.stdout.on("data", (bytes) => (lit = bytes.at(-1) > 2));
  player.stderr.resume();
  await until(() => lit, "the first frame");
  const times = [];
  for (let blackout = true; times.length < 11; blackout = !blackout) {
    await sleep(500);
    const time = await milliseconds(async () => {
      await server.patch("/output", { blackout, fade: 0 });
      for (let waits = 0; lit === blackout; await sleep(2)) assert.ok(++waits < 5000);
    });
    times.push(time);
  }
  player.kill("SIGKILL");
  return median(times);
}

export async function* mp4() {
  for (const effect of ["galaxy", "refraction"]) yield* size(effect);
  const value = await withServer({ effect: "galaxy", fps }, delay);
  yield row("PATCH to a decoded frame of /stream.mp4", { value, unit: "ms", atMost: 500 });
}
