// Displays on one broker: what they report, and the commands that they take.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { run, scratch, until } from "../support/program.mjs";
import { listen } from "../support/streams.mjs";
import { startBroker } from "./broker.mjs";
import { serveDisplay, untilListed, untilLogged } from "./machines.mjs";

const outputBecomes = (server, key, value) =>
  until(async () => (await server.get("/output"))[key] === value, `${key} to be ${value}`);

test("two displays on a broker", async (t) => {
  const broker = await startBroker(t);
  const heard = await broker.watch(t, "vitrine/#");
  await broker.publish("vitrine/foyer/set/output/speed", "3", { retain: true });
  await broker.publish("vitrine/shop/thumbnail", "an old picture", { retain: true });
  const [foyer, shop] = await Promise.all([
    serveDisplay(t, broker, "foyer", { args: ["--group", "hall", "--mqtt-thumbnails"] }),
    serveDisplay(t, broker, "shop", { args: ["--group", "hall", "--group", "tills"] }),
  ]);
  await Promise.all([untilListed(foyer, "shop"), untilListed(shop, "foyer")]);

  await t.test("each keeps its state on the broker", async (s) => {
    await foyer.put("/presets/2027", { layers: [{ id: "main", effect: "other" }] });
    await foyer.post("/presets/2027/recall");
    await foyer.patch("/output", { brightness: 0.5 });
    await heard.untilJson("vitrine/foyer/state", ({ brightness }) => brightness === 0.5);
    const late = await broker.watch(s, "vitrine/foyer/#");
    const { health, preset, blackout, address, fps } = await late.untilJson("vitrine/foyer/state");
    assert.deepEqual([health, preset, blackout, address], ["ok", "2027", false, `${foyer.url}/`]);
    assert.equal(typeof fps, "number");
    assert.equal(late.last("vitrine/foyer/online").text, "true");
    assert.equal(late.last("vitrine/foyer/show"), undefined, "with no follower, no show is sent");
  });

  await t.test("a command is JSON or bare text, and one that was retained is not run", async () => {
    const send = (address, payload) => broker.publish(`vitrine/foyer/set/${address}`, payload);
    await send("layers/main/effect", "probe\n");
    await send("layers/main/params/color", [0, 255, 0]);
    await send("layers/main/params/note", "12");
    await send("output/brightness", "1");
    await foyer.untilColor([0, 255, 0]);
    assert.equal((await foyer.params()).note, "12");
    await send("presets/recall", "2027");
    await until(async () => (await foyer.get("/layers/main")).effect === "other", "the preset");
    assert.equal((await foyer.get("/output")).speed, 1);
  });

  await t.test("a wrong one is logged with its topic", async () => {
    await broker.publish("vitrine/foyer/set/output/brightness", "{}");
    await broker.publish("vitrine/foyer/set/nothing", "1");
    await untilLogged(foyer, /refused .*set\/output\/brightness.*must be a number/);
    await untilLogged(foyer, /refused .*set\/nothing/);
  });

  await t.test("one steers a group or another, and lists what came of it", async (s) => {
    const events = listen(s, foyer);
    const send = (to, address, value) => foyer.post("/fleet/commands", { ...to, address, value });
    assert.deepEqual((await send({ group: "tills" }, "/output/blackout", true)).displays, ["shop"]);
    await until(() => events.last("fleet")?.displays[1].blackout, "the event");
    assert.equal((await foyer.get("/output")).blackout, false);
    await send({ group: "hall" }, "/output/speed", 2);
    await Promise.all([foyer, shop].map((server) => outputBecomes(server, "speed", 2)));
    await send({ display: "shop" }, "/output/blackout/toggle");
    await outputBecomes(shop, "blackout", false);

    for (const [body, status, reason] of [
      [{ address: "/output/speed" }, 422, /either "display" or "group"/],
      [{ display: "attic", address: "/output/speed" }, 404, /no display "attic"/],
      [{ group: "#", address: "/output/speed" }, 422, /group must be/],
      [{ group: "hall", address: "/nothing" }, 422, /address/],
      [{ group: "hall", address: "/output/speed", value: {} }, 422, /value/],
    ]) {
      assertProblem(await foyer.request("POST", "/fleet/commands", body), status, reason);
    }
  });

  await t.test("only one that is asked to has a thumbnail", async () => {
    await untilListed(shop, "foyer", ({ thumbnail }) => thumbnail);
    const { bytes } = await shop.request("GET", "/fleet/foyer/thumbnail.jpg");
    assert.equal(bytes.toString("hex", 0, 3), "ffd8ff");
    assertProblem(await foyer.request("GET", "/fleet/shop/thumbnail.jpg"), 404, /--mqtt-thumb/);
    await until(() => heard.last("vitrine/shop/thumbnail").text === "", "the old one to go");
  });

  await t.test("a feed listens to a topic", async () => {
    await broker.publish("meter/roof", { watts: "3200" }, { retain: true });
    await shop.put("/feeds/power", { topic: "meter/+", pointer: "/watts" });
    await shop.put("/feeds/door", { topic: "door" });
    const value = async (name) => (await shop.request("GET", `/signals/${name}`)).json.value;
    await until(async () => (await value("power")) === 3200, "the retained sample");
    await broker.publish("door", "open", { retain: true });
    await until(async () => (await value("door")) === "open", "the bare text");
    await broker.publish("meter/roof", "no JSON");
    await until(async () => /not JSON/.test((await shop.get("/feeds/power")).error), "the error");
    assertProblem(await shop.request("PUT", "/feeds/bad", { topic: "a/#/b" }), 422, /MQTT topic/);
  });

  await t.test("a stranger's state is listed with the usual keys, or refused", async () => {
    const state = { address: "javascript:alert(1)", fps: "many", groups: [1, "hall"], more: 1 };
    await broker.publish("vitrine/odd/state", state);
    const odd = await untilListed(shop, "odd", () => true);
    assert.deepEqual([odd.address, odd.fps, odd.groups], [null, null, ["hall"]]);
    assert.deepEqual(Object.keys(odd), Object.keys(await untilListed(shop, "foyer")));
    await broker.publish("vitrine/odd/state", "[");
    await untilLogged(shop, /refused .*odd\/state/);
  });

  await t.test("two of one name are both told, and the one that stays is online", async (s) => {
    const twin = await serveDisplay(s, broker, "shop");
    await untilLogged(shop, new RegExp(`at "${twin.url}/", has the name shop too`));
    await untilLogged(twin, new RegExp(`at "${shop.url}/", has the name shop too`));
    await untilListed(foyer, "shop", ({ problems }) => /another display/.test(problems));
    await twin.stop();
    await untilListed(foyer, "shop", (it) => it.online && it.health === "ok");
  });

  await t.test("a broker that has forgotten all is told again", async () => {
    await broker.stop();
    await until(async () => (await foyer.get("/fleet")).error, "the error");
    const command = { group: "hall", address: "/output/speed", value: 4 };
    assertProblem(await foyer.request("POST", "/fleet/commands", command), 503, /broker/);
    await broker.start();
    await Promise.all([untilListed(foyer, "shop"), untilListed(shop, "foyer")]);
    await foyer.post("/fleet/commands", command);
    await outputBecomes(shop, "speed", 4);
  });

  await t.test("one that dies is offline, and takes no command", async () => {
    await shop.stop("SIGKILL");
    await untilListed(foyer, "shop", ({ online }) => !online);
    const command = { display: "shop", address: "/output/speed", value: 1 };
    assertProblem(await foyer.request("POST", "/fleet/commands", command), 409, /shop is offline/);
  });
});

test("with no broker there is no fleet", async (t) => {
  const server = await serveProbe(t);
  const { broker, error, displays } = await server.get("/fleet");
  assert.deepEqual([broker, error, displays], [null, null, []]);
  assert.equal((await server.get("/status")).following, null);
  const command = { group: "hall", address: "/output/speed", value: 1 };
  assertProblem(await server.request("POST", "/fleet/commands", command), 409, /--mqtt/);
  assertProblem(await server.request("PUT", "/feeds/power", { topic: "power" }), 409, /--mqtt/);
});

test("wrong options are refused, and no password is repeated", async (t) => {
  const { url } = await startBroker(t);
  for (const [args, reason] of [
    [["--mqtt", url.replace("mqtt", "http")], /mqtt\[s\]:\/\//],
    [["--mqtt", url.replace("//", "//me:s3cr3t@")], /VITRINE_MQTT_PASSWORD/],
    [["--mqtt", url, "--mqtt-password", "s3cr3t"], /config file/],
    [["--mqtt", url, "--mqtt-ca", "ca.crt"], /needs mqtts/],
    [["--name", "groups"], /--name must be/],
    [["--group", "Hall"], /--group must be/],
    [["--follow", "left"], /needs --mqtt/],
    [["--mqtt", url, "--name", "left", "--follow", "left"], /this display itself/],
  ]) {
    const { status, stderr } = await run(["serve", "--port", 0, "--data", scratch(), ...args]);
    assert.equal(status, 2, stderr);
    assert.match(stderr, reason);
    assert.doesNotMatch(stderr, /s3cr3t/);
  }
});
