import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { background, startXvfb } from "../support/background.mjs";
import { isNear } from "../support/picture.mjs";
import { execute, root, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

export const screenSize = [320, 240];
export const white = [255, 255, 255];

/** Compiles a C file of this folder, and gives the result's path. */
export async function compile(name, ...flags) {
  const [source, output] = [join(root, "tests/display", name), join(scratch(), "compiled")];
  const { status, stderr } = await execute("cc", [source, "-o", output, ...flags]);
  assert.equal(status, 0, stderr);
  return output;
}

/** The pixels of an XWD file. */
export function readScreen(file) {
  const bytes = readFileSync(file);
  const [header, bits, stride, colors] = [0, 44, 48, 76].map((at) => bytes.readUInt32BE(at));
  return (x, y) => {
    const at = header + colors * 12 + y * stride + (x * bits) / 8;
    return [bytes[at + 2], bytes[at + 1], bytes[at]];
  };
}

/** An X server with a white background, on a free display number unless one is given. */
export async function startScreen(t, { display, windowManager = false } = {}) {
  const folder = scratch();
  const args = [...(display ? [display] : []), "-fbdir", folder, "-wr"];
  const server = await startXvfb(t, screenSize, args);
  // Xvfb draws into this file, the cursor included.
  const look = () => readScreen(join(folder, "Xvfb_screen0"));
  return { ...(await useXServer(t, server, windowManager)), look };
}

/** For what `startXServer` gives. */
export async function useXServer(t, { env, stop }, windowManager) {
  const folder = scratch();

  /** Runs an X program, and gives what it prints. */
  async function x(command, ...args) {
    const { status, stdout, stderr } = await execute(command, args, { env });
    assert.equal(status, 0, `${command} ${args}: ${stderr}`);
    return stdout.toString().trim();
  }

  if (windowManager) {
    const home = { ...env, HOME: folder, XDG_CACHE_HOME: folder };
    const manager = background(t, "openbox", ["--startup", "echo up"], { env: home });
    await once(manager.stdout, "data");
  }
  return { env, x, stop };
}

const ramps = `/*{"ISFVSN": "2", "INPUTS": [
  {"NAME": "blue", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1},
  {"NAME": "mouse", "TYPE": "point2D"}
]}*/
void main() {
    gl_FragColor = vec4(isf_FragNormCoord.x, 1.0 - isf_FragNormCoord.y, blue + 0.0 * TIME, 1.0);
}`;

/** Shows the effect `ramps`: red grows to the right and green downwards, so each pixel says where it is. */
export function serveRamps(t, screen, args = [], size = null, data = undefined) {
  const folder = scratch();
  writeFileSync(join(folder, "ramps.fs"), ramps);
  const rate = args.includes("--fps") ? [] : ["--fps", 15];
  const all = ["--effects", folder, "--effect", "ramps", ...rate, ...args];
  // No test may keep the user's own screen awake.
  const env = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${folder}/no-bus`, ...screen.env };
  return serve(t, { env, size, data, args: all });
}

/** Where a place on the screen is in a picture that is turned clockwise, both from 0 to 1. */
export const unturned = {
  0: (u, v) => [u, v],
  90: (u, v) => [v, 1 - u],
  180: (u, v) => [1 - u, 1 - v],
  270: (u, v) => [1 - v, u],
};

/** Whether the ramps fill this rectangle of the screen, judged near its corners. */
export function showsRamps(screen, [left, top, width, height], { rotate = 0, blue = 0 } = {}) {
  const at = screen.look();
  return [1, width - 2].every((x) =>
    [1, height - 2].every((y) => {
      const place = unturned[rotate]((x + 0.5) / width, (y + 0.5) / height);
      const expected = [...place, blue].map((part) => part * 255);
      return isNear(at(left + x, top + y), expected, 3);
    }),
  );
}

export function untilRamps(screen, rectangle, options) {
  return until(() => showsRamps(screen, rectangle, options), `the picture at ${rectangle}`);
}

export function untilStatus(server, what, holds) {
  return until(async () => holds(await server.get("/status")), what);
}

export async function untilFrames(server, count) {
  const { frame } = await server.get("/status");
  await untilStatus(server, `${count} more frames`, (status) => status.frame >= frame + count);
}
