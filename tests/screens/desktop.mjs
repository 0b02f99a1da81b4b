// A real Xorg with several RandR outputs, on the dummy driver.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readScreen, useXServer } from "../display/screen.mjs";
import { startXServer } from "../support/background.mjs";
import { scratch } from "../support/program.mjs";

const config = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
`;

/** `outputs` has the x, y, width and height of DUMMY0, DUMMY1 and so on. The background is white. */
export async function startDesktop(t, outputs, { windowManager = false } = {}) {
  const folder = scratch();
  writeFileSync(join(folder, "xorg.conf"), config);
  const server = await startXServer(t, "/usr/lib/xorg/Xorg", [
    ...["-config", join(folder, "xorg.conf"), "-configdir", folder],
    ...["-logfile", join(folder, "log"), "-wr", "-novtswitch", "-sharevts"],
  ]);
  const desktop = await useXServer(t, server, windowManager);
  const xrandr = (...args) => desktop.x("xrandr", ...args);
  async function plug(index, [x, y] = outputs[index]) {
    await xrandr("--output", `DUMMY${index}`, "--mode", `m${index}`, "--pos", `${x}x${y}`);
    // The driver calls an output connected once it has a mode and is asked again.
    await xrandr("--query");
  }
  const unplug = (index) => xrandr("--output", `DUMMY${index}`, "--off");

  for (const [index, [, , width, height]] of outputs.entries()) {
    // With 1000 x 1000 clocks in a frame, the clock in MHz is the rate in Hz.
    await xrandr(
      "--newmode",
      `m${index}`,
      60,
      width,
      width,
      width,
      1000,
      height,
      height,
      height,
      1000,
    );
    await xrandr("--addmode", `DUMMY${index}`, `m${index}`);
    await plug(index);
  }

  async function look() {
    await desktop.x("xwd", "-root", "-silent", "-out", join(folder, "picture"));
    return readScreen(join(folder, "picture"));
  }
  return { ...desktop, xrandr, plug, unplug, look };
}
