// Servers that stand for the machines of a fleet or a wall.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../display/screen.mjs";
import { serveProbe } from "../support/probe.mjs";
import { execute, program, scratch, until } from "../support/program.mjs";

// A machine's monotonic clock counts from its own boot, and a time namespace gives it one.
const bootedEarlier = ["--map-current-user", "--time", "--monotonic", "5000"];
const namespaces = await execute("unshare", [...bootedEarlier, "true"]).catch(() => ({}));
const elsewhere = namespaces.status === 0 ? join(scratch(), "vitrine") : program;
if (elsewhere !== program) {
  const script = `#!/bin/sh\nexec unshare ${bootedEarlier.join(" ")} '${program}' "$@"\n`;
  writeFileSync(elsewhere, script, { mode: 0o755 });
}

/** The environment of a machine whose real-time clock is ahead by so much. */
export const clockAhead = async (ms) => ({
  LD_PRELOAD: await compile("../fleet/wrong_clock.c", "-shared", "-fPIC", `-DAHEAD_MS=${ms}`),
  ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
});

/** As `serveProbe`, on the broker. */
export function serveDisplay(t, broker, name, { args = [], env, ...options } = {}) {
  const own = ["--mqtt", broker.url, "--name", name];
  return serveProbe(t, { ...options, args: [...own, ...args], env: { no_proxy: "*", ...env } });
}

/** It follows `left`. */
export async function serveFollower(t, broker, name, { args = [], ...options } = {}) {
  const server = await serveDisplay(t, broker, name, {
    ...{ data: scratch(), program: elsewhere, args: ["--follow", "left", ...args] },
    ...options,
  });
  const untilFollowing = (holds) => untilStatus(server, holds);
  const untilState = (wanted) => untilFollowing(({ state }) => state === wanted);
  return { ...server, untilFollowing, untilState };
}

/** Waits until `following` in a server's status passes the test, and gives it. */
export async function untilStatus(server, holds) {
  let following;
  const probe = async () => holds(({ following } = await server.get("/status")).following);
  await until(probe).catch((error) => {
    throw new Error(`${holds} is not true of ${JSON.stringify(following)}`, { cause: error });
  });
  return following;
}

/** Waits until a server lists a display that passes the test, and gives that. */
export const untilListed = (server, name, holds = ({ online }) => online) =>
  until(
    async () => (await server.get("/fleet")).displays.find((it) => it.name === name && holds(it)),
    `${name} with ${holds}`,
  );

export const untilLogged = (server, pattern) =>
  until(() => pattern.test(server.log()), `${pattern} in the log`);

/** The pixels of a rectangle of a picture, given in shares of it. */
export function regionOf(picture, region) {
  const [x, y, width, height] = region.map((at, i) => at * picture[i % 2 ? "height" : "width"]);
  const rows = Array.from({ length: height }, (_, row) => {
    const start = ((y + row) * picture.width + x) * 4;
    return picture.data.subarray(start, start + width * 4);
  });
  return { width, height, data: Buffer.concat(rows) };
}
