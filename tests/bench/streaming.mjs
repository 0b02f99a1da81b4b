// What viewers cost.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startXvfb } from "../support/background.mjs";
import { execute, run, scratch } from "../support/program.mjs";
import { watch } from "../support/streams.mjs";
import {
  cpuSeconds,
  interleaved,
  jpeg,
  median,
  milliseconds,
  row,
  withServer,
} from "./measuring.mjs";

const seconds = 3;
// A picture that is cheap to draw, and as dear to encode as a real one.
const files = {
  "still.fs": `/*{"INPUTS": [{"NAME": "picture", "TYPE": "image"}]}*/
    void main() { gl_FragColor = IMG_THIS_PIXEL(picture); }`,
};

async function showPhotograph(server) {
  const file = join(scratch(), "picture.png");
  await run(["render", "refraction", "-o", file]);
  await server.put("/images/picture", readFileSync(file));
  await server.patch("/layers/main", { effect: "still", params: { picture: "picture" } });
  return (await jpeg(server)).length;
}

/** A viewer that costs this process next to nothing. One that is not resumed stalls. */
function openStream(server) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  socket.write("GET /api/v1/stream.mjpg HTTP/1.1\r\nHost: localhost\r\n\r\n");
  return socket;
}

/** ffmpeg's and the X server's CPU for each frame, at the quality whose frames are nearest in size. */
async function grabbing(display, xServer, bytes) {
  const file = join(scratch(), "frames.mjpg");
  const grab = (quality, frames) =>
    execute("ffmpeg", [
      ...["-hide_banner", "-benchmark", "-y", "-f", "x11grab", "-framerate", 30, "-i", display],
      ...["-frames:v", frames, "-pix_fmt", "yuvj420p", "-q:v", quality, "-f", "mjpeg", file],
    ]);
  const misses = [];
  for (const quality of [2, 3, 4, 5, 6, 8]) {
    await grab(quality, 1);
    misses.push([Math.abs(statSync(file).size - bytes), quality]);
  }
  const [, quality] = misses.sort(([a], [b]) => a - b)[0];
  return async () => {
    let log;
    const x = await cpuSeconds(
      [xServer],
      async () => (log = (await grab(quality, 30 * seconds)).stderr),
    );
    const [, user, system] = /utime=([\d.]+)s stime=([\d.]+)s/.exec(log).map(Number);
    return ((user + system + x) / (30 * seconds)) * 1000;
  };
}

export async function* stream() {
  const xvfb = await startXvfb(null, [1280, 720]);
  const { DISPLAY } = xvfb.env;
  const onScreen = { files, env: { DISPLAY }, args: ["--fullscreen"] };
  const [streaming, drawing, baseline] = await withServer(onScreen, async (window) => {
    const grabbed = await grabbing(DISPLAY, xvfb.pid, await showPhotograph(window));
    await window.patch("/output", { paused: true });
    return withServer({ files, fps: 30 }, async (server) => {
      await showPhotograph(server);
      const pids = [server.pid, (await server.get("/status")).renderer.pid];
      const cost = (watched) => async () => {
        await server.patch("/output", { paused: false });
        const viewer = watched && watch(null, server);
        const used = await cpuSeconds(pids, () => sleep(seconds * 1000));
        if (viewer) viewer.close();
        await server.patch("/output", { paused: true });
        return (used / (viewer ? viewer.count : 30 * seconds)) * 1000;
      };
      return interleaved(3, cost(true), cost(false), grabbed);
    });
  }).finally(xvfb.stop);
  yield row("CPU for a streamed frame : ffmpeg grabbing Xvfb", {
    value: streaming - drawing,
    baseline,
    unit: "ms",
    atMost: 0.5,
  });
}

export async function* viewers() {
  yield* await withServer({ files, fps: 30 }, async (server) => {
    await showPhotograph(server);
    const withViewers = async (count, use) => {
      const sockets = Array.from({ length: count }, () => openStream(server).resume());
      await sleep(300);
      return use().finally(() => sockets.forEach((socket) => socket.destroy()));
    };
    const load = (count) => () =>
      withViewers(
        count,
        async () => (100 * (await cpuSeconds([server.pid], () => sleep(seconds * 1000)))) / seconds,
      );
    const [value, baseline] = await interleaved(3, load(32), load(1));

    await sleep(1500);
    const stalled = Array.from({ length: 8 }, () => openStream(server));
    const idle = Array.from({ length: 16 }, () => connect(server.port, "127.0.0.1"));
    const answers = await withViewers(32, async () => {
      const times = [];
      const { revision } = await server.get("/show");
      for (; times.length < 100; await sleep(10)) {
        const opacity = 0.9 + times.length / 1000;
        times.push(await milliseconds(() => server.patch("/layers/main", { opacity })));
      }
      const changes = (await server.get("/show")).revision - revision;
      assert.equal(changes, times.length, "each request changes the show");
      return times;
    });
    [...stalled, ...idle].forEach((socket) => socket.destroy());
    return [
      row("server CPU with 32 viewers : with 1", {
        value,
        baseline,
        unit: "% of a core",
        atMost: 2,
      }),
      row("API with 32 viewers, 8 stalled, 16 idle connections", {
        value: median(answers),
        unit: "ms",
        atMost: 20,
      }),
    ];
  });
}
