// Follows docs/wall.md from two empty data folders to one picture, on the broker of docs/fleet.md.
// The commands and settings are the pages' own, with loopback in place of the network.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { background } from "../support/background.mjs";
import { difference, encodePng } from "../support/picture.mjs";
import { execute, root, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { startBroker } from "./broker.mjs";
import { regionOf, untilListed, untilLogged, untilStatus } from "./machines.mjs";

function block(page, containing) {
  const blocks = readFileSync(join(root, "docs", page), "utf8").matchAll(/^```\w+\n(.*?)^```$/gms);
  return [...blocks].find(([, text]) => text.includes(containing))[1];
}

test("the manual's wall", async (t) => {
  const etc = scratch();
  mkdirSync(join(etc, "conf.d"));
  const setUp = block("fleet.md", "mosquitto_passwd").replaceAll("/etc/mosquitto", etc);
  const made = await execute("sh", ["-ec", setUp.replaceAll("left.local", "localhost")]);
  assert.equal(made.status, 0, made.stderr);
  const lines = String(made.stdout).trim().split("\n");
  const passwords = Object.fromEntries(lines.map((line) => line.split(": ")));
  const settings = readFileSync(join(etc, "conf.d/vitrine.conf"), "utf8");
  const broker = await startBroker(t, settings.replace("listener 8883\n", ""));
  const login = (user) => [
    ...["-h", "localhost", "-p", broker.port, "--cafile", join(etc, "broker.crt")],
    ...["-u", user, "-P", passwords[user], "-V", 5],
  ];

  function machine(test, name, { edit = (text) => text, env } = {}) {
    const config = block("wall.md", `name = "${name}"`)
      .replace("0.0.0.0", "127.0.0.1")
      .replace("left.local", `localhost:${broker.port}`)
      .replace("PASSWORD", passwords[name]);
    const file = join(etc, `${test.name}-${name}.toml`);
    writeFileSync(file, edit(config));
    const args = ["--config", file, "--group", "hall", "--fps", 10];
    return serve(test, { args, token: `token-of-${name}`, env: { no_proxy: "*", ...env } });
  }
  const leadersTopics = background(null, "mosquitto_sub", [...login("right"), "-t", "vitrine/#"]);
  t.after(leadersTopics.stop);
  let published = "";
  leadersTopics.stdout.on("data", (chunk) => (published += chunk));
  const [left, right] = await Promise.all(["left", "right"].map((name) => machine(t, name)));

  await t.test("shows one picture", async () => {
    const bodies = block("wall.md", "/screens").matchAll(/-d '(.*)'/g);
    const layouts = [...bodies].map(([, body]) => JSON.parse(body));
    const canvas = layouts[0].canvas.map((side) => side / 20);
    await left.put("/screens", { ...layouts[0], canvas });
    await right.put("/screens", { ...layouts[1], canvas });
    await left.put(
      "/images/poster",
      encodePng(64, 18, (x, y) => [x * 4, y * 14, 80]),
    );
    await left.patch("/output", { paused: true, time: 7 });
    const poster = { id: "back", effect: "picture", params: { image: "poster" } };
    await left.put("/show", { layers: [poster, { id: "main", effect: "galaxy", blend: "add" }] });
    const whole = await left.screenshot();
    for (const [index, server] of [left, right].entries()) {
      const half = regionOf(whole, [index / 2, 0, 0.5, 1]);
      const same = async () => difference(await server.screenshot({ screen: 1 }), half).max <= 2;
      await until(same, "a half of the picture");
    }
    await untilStatus(right, ({ state, skew_ms }) => state === "following" && skew_ms !== null);
    await Promise.all([untilListed(left, "right"), untilListed(right, "left")]);
    for (const server of [left, right]) assert.doesNotMatch(server.log(), /ACL/);
  });

  await t.test("names the effects that drift", async () => {
    const page = readFileSync(join(root, "docs/wall.md"), "utf8");
    const named = /Of the bundled effects: ([^.]*)/.exec(page)[1].match(/(?<=`)[\w-]+(?=`)/g);
    const drifting = (await left.get("/effects")).filter(({ stateful }) => stateful);
    assert.deepEqual(named, drifting.map(({ id }) => id).sort());
  });

  await t.test("lets only those steer whom the ACL names", async () => {
    const blackout = { group: "hall", address: "/output/blackout", value: true };
    await right.post("/fleet/commands", blackout);
    await untilLogged(right, /takes no message on vitrine\/groups\/hall.*ACL/);
    const speed = ["-t", "vitrine/left/set/output/speed", "-m", 2];
    await execute("mosquitto_pub", [...login("home"), ...speed]);
    await until(async () => (await right.get("/output")).speed === 2, "the command from home");
    assert.equal((await left.get("/output")).blackout, false);
    await left.post("/fleet/commands", blackout);
    await until(async () => (await right.get("/output")).blackout, "the blackout");
  });

  await t.test("keeps its secrets", async () => {
    await until(() => published.includes('"key"'), "the leader's messages");
    const told = [published, left.log(), right.log(), JSON.stringify(await left.get("/fleet"))];
    for (const secret of [passwords.left, passwords.right, "token-of-"]) {
      assert.ok(told.every((text) => !text.includes(secret)));
    }
  });

  await t.test("says why a wrong password or certificate does not connect", async (s) => {
    const [wrong, wary] = await Promise.all([
      machine(s, "left", { env: { VITRINE_MQTT_PASSWORD: "wrong" } }),
      machine(s, "right", { edit: (config) => config.replace(/mqtt-ca.*/, "") }),
    ]);
    await untilLogged(wrong, /refuses the user or the password/);
    await untilLogged(wary, /certificate/);
  });
});
