// A wall whose broker, leader, clocks or messages go wrong.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, encodePng } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { closeSite } from "../support/server.mjs";
import { startBroker } from "./broker.mjs";
import { clockAhead, serveDisplay, serveFollower, untilLogged } from "./machines.mjs";

const [red, green, blue] = [0, 1, 2].map((lit) => [0, 1, 2].map((at) => (at === lit ? 255 : 0)));
const paint = (server, color) => server.set({ color: color.map((level) => level / 255) });

/** The follower's show time lies between two of the leader's. */
async function assertSameTime(leader, follower) {
  const times = [];
  for (const server of [leader, follower, leader]) times.push((await server.get("/output")).time);
  const [before, time, after] = times;
  assertNear(time, (before + after) / 2, (after - before) / 2 + 0.25, "the follower's time");
}

test("every screen plays on through an outage, and is in step after it", async (t) => {
  const broker = await startBroker(t);
  let follower = await serveFollower(t, broker, "right");
  await follower.untilState("waiting");
  let leader = await serveDisplay(t, broker, "left");
  await leader.patch("/output", { time: 500 });
  await paint(leader, red);
  await follower.untilColor(red);

  await broker.stop();
  await paint(leader, green);
  await leader.untilColor(green);
  await follower.untilState("alone");
  await follower.stop();
  follower = await serveFollower(t, broker, "right", { data: follower.data });
  await follower.assertColor(red, "the picture after a restart with no broker");
  await assertSameTime(leader, follower);
  await broker.start();
  await follower.untilColor(green);
  await follower.untilState("following");

  await leader.stop("SIGKILL");
  await follower.untilFollowing(({ warnings }) => /left does not answer/.test(warnings));
  await follower.assertColor(green, "the picture with no leader");
  leader = await serveDisplay(t, broker, "left");
  await paint(leader, blue);
  await follower.untilColor(blue);
  await assertSameTime(leader, follower);
});

test("a follower tells of a wrong clock, and makes up for one that was never set", async (t) => {
  const broker = await startBroker(t);
  const [leader, ahead, unset] = await Promise.all([
    serveDisplay(t, broker, "left"),
    serveFollower(t, broker, "ahead", { env: await clockAhead(300) }),
    serveFollower(t, broker, "unset", { env: await clockAhead(-86_400_000) }),
  ]);
  const { warnings } = await ahead.untilFollowing((it) => Math.abs(it.skew_ms - 300) < 20);
  assert.match(String(warnings), /half a frame ahead/);
  await unset.untilFollowing((it) => /half a frame behind/.test(it.warnings));
  await leader.patch("/output", { time: 500 });
  await until(async () => (await unset.get("/output")).time >= 500, "the change");
  await assertSameTime(leader, unset);
});

test("a follower refuses what is bad or newer, and keeps its show", async (t) => {
  const broker = await startBroker(t);
  const heard = await broker.watch(t, "vitrine/left/#");
  const [leader, follower] = await Promise.all([
    serveDisplay(t, broker, "left"),
    serveFollower(t, broker, "right"),
  ]);
  await paint(leader, red);
  await follower.untilColor(red);
  const good = await heard.untilJson("vitrine/left/show");
  await leader.stop();
  async function assertRefused(topic, message, reason) {
    await broker.publish(`vitrine/left/${topic}`, message);
    await follower.untilFollowing(({ warnings }) => reason.test(warnings));
  }

  await t.test("shows", async () => {
    const changed = (show) => ({ ...good, serial: 1e6, show: { ...good.show, ...show } });
    const touch = { serial: 1, layer: "main", start: [0, 0], at: [0, 0], down: true };
    await assertRefused("show", { ...good, version: 2 }, /version 2.*same release/);
    await untilLogged(follower, /refused a message on vitrine\/left\/show: it is of version 2/);
    await assertRefused("show", "{", /JSON/);
    await assertRefused("show", changed({ output: 1 }), /no show/);
    await assertRefused("show", changed({ layers: [] }), /number of layers/);
    await assertRefused("show", changed({ touches: Array(99).fill(touch) }), /number of touches/);
    await assertRefused("show", changed({ output: { ...good.show.output, speed: -1 } }), /speed/);
    await follower.assertColor(red);
  });

  await t.test("files", async (s) => {
    const [promised, sent] = [green, blue].map((color) => encodePng(4, 4, () => color));
    const site = createServer((_, response) => response.end(sent));
    await once(site.listen(0, "127.0.0.1"), "listening");
    s.after(() => closeSite(site));
    const sha256 = createHash("sha256").update(promised).digest("hex");
    const list = (kind, name) => ({
      ...{ version: 1, url: `http://127.0.0.1:${site.address().port}/`, key: "key" },
      assets: [{ kind, name: "thing", files: [{ name, sha256, bytes: sent.length }] }],
    });
    await assertRefused("assets", list("image", ""), /does not match its hash/);
    assert.ok(!existsSync(join(follower.data, "images/thing")));
    await assertRefused("assets", list("shader", "../effects/thing.fs"), /a shader's file/);
    await assertRefused("assets", list("shader", "thing.so"), /is a plugin/);
  });
});
