// A Mosquitto of the test's own on loopback, seen through its own clients.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { background } from "../support/background.mjs";
import { execute, scratch, until } from "../support/program.mjs";

const readyTopic = "test/ready";

async function freePort() {
  const socket = createServer();
  await once(socket.listen(0, "127.0.0.1"), "listening");
  const { port } = socket.address();
  await once(socket.close(), "close");
  return port;
}

/** Null if the port has been taken meanwhile. */
async function runMosquitto(port, settings) {
  const file = join(scratch(), "mosquitto.conf");
  // Started as root it would become a user who cannot read the test's files.
  writeFileSync(file, `user root\nlistener ${port} 127.0.0.1\n${settings}\n`);
  const child = background(null, "mosquitto", ["-c", file], { stdio: "pipe" });
  let log = "";
  let ended = false;
  child.stderr.on("data", (chunk) => (log += chunk));
  child.on("close", () => (ended = true));
  await until(() => ended || / running$/m.test(log), "Mosquitto");
  if (!ended) return child;
  await child.stop();
  assert.match(log, /already in use/);
  return null;
}

/** It keeps nothing through a `stop` and a `start`, and ends with the test `t`, if one is given. */
export async function startBroker(t, settings = "allow_anonymous true\nset_tcp_nodelay true") {
  let port;
  let child;
  // Mosquitto takes no port 0.
  while (!child) child = await runMosquitto((port = await freePort()), settings);
  const address = ["-h", "127.0.0.1", "-p", port];
  t?.after(() => child.stop());

  /** An object is sent as JSON. It is with the broker when this returns. */
  async function publish(topic, payload, { retain } = {}) {
    const input = typeof payload === "string" ? payload : JSON.stringify(payload);
    const args = [...address, "-q", 1, "-t", topic, input ? "-s" : "-n", ...(retain ? ["-r"] : [])];
    const { status, stderr } = await execute("mosquitto_pub", args, { input });
    assert.equal(status, 0, stderr);
  }

  /** `all` lists what comes as {topic, bytes, text, retained}; `last(topic)` gives the newest. */
  async function watch(test, filter) {
    await publish(readyTopic, "yes", { retain: true });
    const args = [...address, "-F", "%r %x %t", "-t", filter, "-t", readyTopic];
    const client = background(test, "mosquitto_sub", args);
    const all = [];
    createInterface(client.stdout).on("line", (line) => {
      const [, retained, hex, topic] = /^(\d) (\w*) (.*)$/.exec(line);
      const bytes = Buffer.from(hex, "hex");
      all.push({ topic, bytes, text: String(bytes), retained: retained === "1" });
    });
    const last = (topic) => all.findLast((message) => message.topic === topic);
    await until(() => last(readyTopic), "the subscription");
    /** Waits until the newest JSON on a topic passes the test, and gives it. */
    const untilJson = (topic, holds = () => true) =>
      until(() => {
        const json = last(topic)?.text && JSON.parse(last(topic).text);
        return json && holds(json) && json;
      }, `${topic} with ${holds}`);
    return { all, last, untilJson };
  }

  return {
    ...{ port, address, publish, watch },
    url: `mqtt://127.0.0.1:${port}`,
    stop: () => child.stop(),
    start: () => until(async () => (child = await runMosquitto(port, settings)), "the same port"),
  };
}
