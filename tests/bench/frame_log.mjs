// When each frame reached the window.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../display/screen.mjs";
import { scratch, until } from "../support/program.mjs";
import { withWindow } from "./presenting.mjs";

/**
 * As `withWindow`. The server also has `gaps(during, more)`, which gives the time before each frame
 * that was presented while `during` ran, and before `more` frames after that: in milliseconds on
 * the `wall` clock, of the presenting `thread`, and of the renderer's whole `process`.
 */
export async function withFrameLog(options, use) {
  const file = join(scratch(), "frames");
  writeFileSync(file, "");
  const LD_PRELOAD = await compile("../bench/frame_log.c", "-shared", "-fPIC");
  const lines = () => readFileSync(file, "latin1").split("\n").slice(0, -1);

  async function gaps(during, more = 10) {
    const first = lines().length - 1;
    await during();
    const last = lines().length + more;
    await until(() => lines().length >= last, "more frames");
    const frames = lines()
      .slice(first, last)
      .map((line) => line.split(" ").map(Number));
    return frames.slice(1).map((frame, index) => {
      const [wall, thread, process] = frame.map((time, clock) => time - frames[index][clock]);
      return { wall, thread, process };
    });
  }

  const env = { ...options.env, LD_PRELOAD, FRAME_LOG: file };
  return withWindow({ ...options, env }, (server) => use({ ...server, gaps }));
}
