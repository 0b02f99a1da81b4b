// What the benchmarks of presented frames share.

import { spawn } from "node:child_process";
import { useXServer } from "../display/screen.mjs";
import { withServer } from "./measuring.mjs";

/** As `withServer`, but it fills the screen of an X server of this size. */
export async function withWindow({ size = [1280, 720], args = [], env, ...options }, use) {
  const screen = ["-screen", 0, `${size.join("x")}x24`];
  const xvfb = spawn("Xvfb", ["-displayfd", 1, ...screen, "-noreset", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const x = await useXServer({ after: () => {} }, xvfb, false);
  try {
    const all = { ...x.env, DBUS_SESSION_BUS_ADDRESS: "unix:path=/nonexistent", ...env };
    return await withServer({ size, args: ["--fullscreen", ...args], env: all, ...options }, use);
  } finally {
    await x.stop();
  }
}
