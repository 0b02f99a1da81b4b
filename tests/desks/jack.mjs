// A JACK server of the test's own, with no sound card, and MIDI ports on it.

import { join } from "node:path";
import { background } from "../support/background.mjs";
import { build, execute, until } from "../support/program.mjs";

let servers = 0;

/** Nothing runs until `start`. A program that is given `env` meets no other server. */
export function jackServer(t) {
  const name = `vitrine-test-${process.pid}-${++servers}`;
  const env = { JACK_DEFAULT_SERVER: name, JACK_NO_AUDIO_RESERVATION: "1" };
  const stops = [];
  const run = (command, args, end) => {
    const stdio = ["pipe", "ignore", "ignore"];
    const child = background(null, command, args, { env, stdio, signal: "SIGTERM" });
    const stop = () => (end(child), child.ended);
    stops.unshift(stop);
    return { child, stop };
  };
  const stop = async () => {
    for (const each of stops.splice(0)) await each();
  };
  t.after(stop);

  const running = async () =>
    /^running/m.test((await execute("jack_wait", ["--check"], { env })).stdout);
  return {
    env,
    running,
    stop,
    async start() {
      // In synchronous mode a busy machine delays messages, and drops none.
      const args = ["--no-realtime", "--sync", "--timeout", "2000", "--name", name];
      run("jackd", [...args, "-d", "dummy", "--period", "512"], (child) => child.kill());
      await until(running, "jackd");
    },
    plug(device) {
      const sender = join(build, "tests/desks/midi_sender");
      const { child, stop: unplug } = run(sender, [device], ({ stdin }) => stdin.end());
      const send = (...bytes) => child.stdin.write(`${bytes.join(" ")}\n`);
      return { port: `${device}:out`, send, unplug };
    },
  };
}
