import assert from "node:assert/strict";
import { run } from "../support/program.mjs";

export const NINETY_DAYS = 90 * 86_400;

/** The brightness planes of successive frames, read from one run's Y4M video. */
async function film(effect, [width, height], time, frames) {
  const args = ["--size", `${width}x${height}`, "--time", time, "--frames", frames, "--fps", 60];
  const { status, stdout, stderr } = await run(["render", effect, "-o", "-", ...args]);
  assert.equal(status, 0, stderr);
  const start = stdout.indexOf("\n") + 1;
  const stride = (stdout.length - start) / frames;
  return Array.from({ length: frames }, (_, i) => {
    const plane = start + i * stride + "FRAME\n".length;
    return stdout.subarray(plane, plane + width * height);
  });
}

/** Each frame from `time` on must differ from the last by about as much as the others do. */
export async function assertMovesEvenly(effect, time) {
  const frames = await film(effect, [240, 135], time, 8);
  const steps = frames
    .slice(1)
    .map((frame, i) => frame.reduce((sum, value, at) => sum + Math.abs(value - frames[i][at]), 0));
  assert.ok(Math.min(...steps) > 0.6 * Math.max(...steps), `frames differ by ${steps}`);
}
