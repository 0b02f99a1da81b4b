// Programs that run beside a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { environment, until } from "./program.mjs";

/**
 * Starts a program that lasts until its `stop`, the end of the test `t` if one is given, or that of
 * this process. It is ended by `signal`. Other options are `spawn`'s.
 */
export function background(t, command, args, { env, signal = "SIGKILL", ...options } = {}) {
  const child = spawn(command, args.map(String), {
    env: environment({ PATH: `${process.env.PATH}:/usr/sbin`, ...env }),
    stdio: ["pipe", "pipe", "ignore"],
    ...options,
  });
  child.stdin?.on("error", () => {});
  const kill = () => child.kill(signal);
  process.setMaxListeners(0).on("exit", kill);
  const ended = once(child, "close").finally(() => process.off("exit", kill));
  const stop = () => (kill(), ended);
  t?.after(stop);
  return Object.assign(child, { ended, stop });
}

/** An X server on a free display number, unless `args` name one. Its `env` leads programs to it. */
export async function startXServer(t, command, args) {
  const all = [...args, "-displayfd", 1, "-noreset", "-nolisten", "tcp"];
  const server = background(t, command, all, { signal: "SIGTERM" });
  let number = "";
  server.stdout.on("data", (chunk) => (number += chunk));
  await until(() => number.endsWith("\n"), "the X server");
  return Object.assign(server, { env: { DISPLAY: `:${number.trim()}` } });
}

export const startXvfb = (t, size, args = []) =>
  startXServer(t, "Xvfb", [...args, "-screen", 0, `${size.join("x")}x24`]);
