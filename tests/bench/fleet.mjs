// How soon a fleet obeys, and how soon a wall is whole again.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { serveDisplay, serveFollower } from "../fleet/machines.mjs";
import { background } from "../support/background.mjs";
import { until } from "../support/program.mjs";
import { milliseconds, row } from "./measuring.mjs";
import { withBroker } from "./network.mjs";

const displays = 200;

/** Each simulated display is a mosquitto_sub, which notes the time at which a message comes. */
async function slowestCommand(t, broker) {
  const server = await serveDisplay(t, broker, "desk");
  const topic = "vitrine/groups/hall/set/output/brightness";
  const state = { groups: ["hall"], health: "ok", fps: 60 };
  await broker.publish(topic, "0", { retain: true });
  const arrivals = [];
  for (let i = 0; i < displays; i++) {
    const client = background(null, "mosquitto_sub", [...broker.address, "-F", "%U", "-t", topic]);
    t.after(client.stop);
    createInterface(client.stdout).on("line", (line) => arrivals.push(Number(line) * 1000));
    await broker.publish(`vitrine/display-${i}/state`, state, { retain: true });
    await broker.publish(`vitrine/display-${i}/online`, "true", { retain: true });
  }
  const allHaveHeard = () => until(() => arrivals.length === displays, "all displays");
  await allHaveHeard();
  let slowest = 0;
  for (let round = 0; round < 20; round++) {
    arrivals.length = 0;
    const sent = Date.now();
    await server.post("/fleet/commands", {
      group: "hall",
      address: "/output/brightness",
      value: 1,
    });
    await allHaveHeard();
    slowest = Math.max(slowest, Math.max(...arrivals) - sent);
  }
  return slowest;
}

async function outages(t, broker) {
  const leader = await serveDisplay(t, broker, "left");
  const follower = await serveFollower(t, broker, "right");
  const shows = async (color) => {
    await follower.untilColor(color);
    await follower.untilState("following");
  };
  await shows([255, 255, 255]);
  await broker.stop();
  await leader.set({ color: "#00ff00" });
  await sleep(4000);
  const afterBroker = await milliseconds(() => broker.start().then(() => shows([0, 255, 0])));
  await leader.stop("SIGKILL");
  await follower.untilState("alone");
  const afterLeader = await milliseconds(async () => {
    await serveDisplay(t, broker, "left");
    await shows([255, 255, 255]);
  });
  return { broker: afterBroker, leader: afterLeader };
}

export async function* fleet() {
  const what = `a command to the last of ${displays} displays, at worst of 20`;
  yield row(what, { value: await withBroker(slowestCommand), unit: "ms", atMost: 250 });
  for (const [who, value] of Object.entries(await withBroker(outages))) {
    yield row(`a follower in step after the ${who}'s return`, { value, unit: "ms", atMost: 5000 });
  }
}
