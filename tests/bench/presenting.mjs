// What the benchmarks of presented frames share.

import { startXvfb } from "../support/background.mjs";
import { withServer } from "./measuring.mjs";

/** As `withServer`, but it fills the screen of an X server of this size. */
export async function withWindow({ size = [1280, 720], args = [], env, ...options }, use) {
  const x = await startXvfb(null, size);
  try {
    const all = { ...x.env, DBUS_SESSION_BUS_ADDRESS: "unix:path=/nonexistent", ...env };
    return await withServer({ size, args: ["--fullscreen", ...args], env: all, ...options }, use);
  } finally {
    await x.stop();
  }
}
