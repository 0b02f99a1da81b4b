// A PulseAudio server of the test's own, whose null sinks stand in for sound cards.

import { existsSync } from "node:fs";
import { join } from "node:path";

import { background } from "./background.mjs";
import { execute, scratch, until } from "./program.mjs";

const nullSink = (name) => ["module-null-sink", `sink_name=${name}`, "rate=48000", "norewinds=1"];

/** It has the sink `room`, and ends with the test `t`, or else at `stop`. */
export async function startSoundServer(t) {
  const home = scratch();
  const socket = join(home, "socket");
  const env = { PULSE_SERVER: `unix:${socket}`, PULSE_COOKIE: join(home, "cookie") };
  const stops = [];

  /** Starts a program that reaches this server. */
  function start(command, args, more) {
    const child = background(null, command, args, { env: { ...env, ...more } });
    stops.push(child.stop);
    return child;
  }
  const stop = () => Promise.all(stops.map((one) => one()));
  t?.after(stop);

  async function pactl(...args) {
    const { status, stdout, stderr } = await execute("pactl", args, { env });
    if (status !== 0) throw new Error(`pactl ${args.join(" ")}: ${stderr}`);
    return String(stdout).trim();
  }

  start(
    "pulseaudio",
    [
      ...["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"],
      ...["-L", nullSink("room").join(" ")],
      ...["-L", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`],
    ],
    { HOME: home, XDG_RUNTIME_DIR: home, XDG_CONFIG_HOME: home },
  );
  await until(() => existsSync(socket), "PulseAudio");
  return {
    ...{ env, start, stop },
    play: (sink, file) => start("paplay", ["-d", sink, "--latency-msec=50", file]),
    /** Adds a sink, and gives the function that takes it away. */
    async plug(name) {
      const module = await pactl("load-module", ...nullSink(name));
      return () => pactl("unload-module", module);
    },
  };
}
