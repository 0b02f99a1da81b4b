// A follower shows its leader's show.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clip, frameNumber } from "../media/clips.mjs";
import { exported, imageTab, toy } from "../shaders/exports.mjs";
import { assertNear, difference, encodePng } from "../support/picture.mjs";
import { assertProblem, effectsFolder, variant } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { startBroker } from "./broker.mjs";
import { regionOf, serveDisplay, serveFollower, untilListed } from "./machines.mjs";

const token = "the-leaders-owner";
const flat = (color) => encodePng(4, 4, () => color);
const isf = (inputs, body) => `/*${JSON.stringify({ INPUTS: inputs })}*/\n${body}`;

function leadersEffects(shared) {
  const folder = effectsFolder({
    ...shared,
    "toy.json": exported([imageTab(toy("0, 0.4, 0.8, 1"))]),
    "rare.so": variant("probe", { ID: "rare" }),
    "other.so": variant("probe", { ID: "other", COLOR: "00ff00" }),
  });
  mkdirSync(join(folder, "set"));
  writeFileSync(join(folder, "set/.green.glsl"), "const float green = 0.6;\n");
  writeFileSync(
    join(folder, "set/turning.fs"),
    isf(
      [{ NAME: "way", TYPE: "float", RATE: true, DEFAULT: 0.1, MIN: 0, MAX: 1 }],
      `#include ".green.glsl"\nvoid main() { gl_FragColor = vec4(way, green, 0, 1); }`,
    ),
  );
  return folder;
}

test("a leader and a follower", async (t) => {
  const broker = await startBroker(t);
  const heard = await broker.watch(t, "vitrine/#");
  const files = { "fingers.so": variant("fingers") };
  const size = [128, 32];
  const [leader, follower] = await Promise.all([
    serveDisplay(t, broker, "left", { size, token, folder: leadersEffects(files) }),
    serveFollower(t, broker, "right", { size, files, args: ["--mqtt-thumbnails"] }),
  ]);
  await follower.untilState("following");

  async function show(effect, params = {}, output = { paused: true, time: 2 }) {
    await leader.put("/show", { layers: [{ id: "main", effect, params }] });
    await leader.patch("/output", output);
  }
  const untilSame = async (region = [0, 0, 1, 1]) => {
    const expected = regionOf(await leader.screenshot(), region);
    const same = async () =>
      difference(await follower.screenshot({ screen: 1 }), expected).max <= 2;
    await until(same, "the leader's picture");
  };
  /** For a red that only rises: the follower's lies between two of the leader's. */
  async function assertRisesInStep() {
    await until(async () => (await leader.color())[0] > 12, "the rise");
    await until(async () => (await follower.color())[0] > 6, "the follower's rise");
    const [[before], [red], [after]] = [
      await leader.color(),
      await follower.color(),
      await leader.color(),
    ];
    assertNear(red, (before + after) / 2, (after - before) / 2 + 5, "the follower's red");
  }

  await t.test("it refuses changes to the show, and names the leader", async () => {
    await follower.put("/presets/Own");
    const rules = [{ at: "00:00", action: { type: "blackout" } }];
    for (const [method, path, body] of [
      ["PATCH", "/layers/main", { opacity: 0.5 }],
      ["PATCH", "/output", { blackout: true }],
      ["POST", "/pointer", { type: "down", x: 0.5, y: 0.5 }],
      ["POST", "/presets/Own/recall"],
      ["POST", "/tempo/tap"],
      ["PUT", "/playlist", { entries: [{ preset: "Own" }], playing: true }],
      ["POST", "/playlist/next"],
      ["PUT", "/schedule", { rules }],
    ]) {
      assertProblem(await follower.request(method, path, body), 409, /follows left/);
    }
    assert.deepEqual((await follower.get("/schedule")).rules, []);
    await untilListed(leader, "right");
    const command = { display: "right", address: "/output/speed", value: 2 };
    assertProblem(await leader.request("POST", "/fleet/commands", command), 409, /follows left/);
  });

  await t.test("a fade and the clock run in step", async () => {
    await show("probe", { level: 0 });
    await follower.untilColor([0, 0, 0]);
    await leader.set({ level: 1 }, { fade: 12 });
    await assertRisesInStep();
    await show("probe", { shows: "integral", spin: 0 }, { paused: false });
    await follower.untilColor([0, 0, 0]);
    await leader.set({ spin: 10 });
    await assertRisesInStep();
  });

  await t.test("waves, signals and undo", async () => {
    await show("probe");
    const bind = (binding) =>
      leader.patch("/layers/main", { bindings: { "params/level": binding } });
    await bind({ wave: "saw", seconds: 10 });
    await follower.untilColor([51, 51, 51]);
    await leader.put("/signals/power", 0.6);
    await bind({ signal: "power" });
    await follower.untilColor([153, 153, 153]);
    await leader.put("/signals/power", 0.8);
    await follower.untilColor([204, 204, 204]);
    await leader.patch("/layers/main", { effect: "galaxy" });
    await untilSame();
    await leader.post("/undo");
    await follower.untilColor([204, 204, 204]);
    await leader.delete("/signals/power");
    await until(async () => (await follower.request("GET", "/signals/power")).status === 404);
  });

  await t.test("the pointer, touches, and each trigger once", async () => {
    await show("probe", { shows: "firings" });
    await follower.untilColor([0, 0, 0]);
    for (let i = 0; i < 5; i++) await leader.set({ fire: true });
    await leader.patch("/output", { time: 3 });
    await until(async () => (await follower.get("/output")).time === 3, "the later change");
    assert.deepEqual(await follower.color(), [5, 0, 0]);

    await leader.set({ shows: "pointer" });
    await leader.post("/pointer", { type: "move", x: 0.2, y: 0.6 });
    await follower.untilColor([51, 153, 0]);

    await show("fingers");
    await follower.untilColor([0, 0, 0]);
    assert.deepEqual((await follower.get("/status")).following.drifting, ["fingers"]);
    for (const id of ["one", "two"]) {
      await leader.post("/pointer", { type: "down", x: 0.1, y: 0.5, id });
    }
    await leader.post("/pointer", { type: "move", x: 0.5, y: 0.5, id: "two" });
    await follower.untilColor([2, 2, 102]);
  });

  await t.test("it fetches an image, and sets its own of that name aside", async () => {
    await follower.put("/images/poster", flat([255, 0, 0]));
    await leader.put("/images/poster", flat([0, 0, 255]));
    await show("picture", { image: "poster", fit: "stretch" });
    await follower.untilColor([0, 0, 255]);
    assert.ok(existsSync(join(follower.data, "set-aside/images/poster")));
    await leader.put("/images/poster", flat([0, 255, 255]));
    await follower.untilColor([0, 255, 255]);
  });

  await t.test("the key opens the show's files and nothing else", async () => {
    await leader.put("/images/private", flat([1, 2, 3]));
    const { key } = await heard.untilJson("vitrine/left/assets");
    const ask = (path) => leader.as(key).request("GET", path);
    const asset = (bytes) => ask(`/assets/${createHash("sha256").update(bytes).digest("hex")}`);
    assert.deepEqual((await asset(flat([0, 255, 255]))).bytes, flat([0, 255, 255]));
    assert.equal((await asset(flat([1, 2, 3]))).status, 404);
    assert.equal((await asset(variant("probe"))).status, 404);
    for (const path of ["/show", "/status", "/images/poster"]) {
      assert.equal((await ask(path)).status, 401, path);
    }
  });

  await t.test("a video and a font", async () => {
    await leader.put("/images/film", readFileSync(clip("film.mp4")));
    await show("picture", { image: "film", fit: "stretch" }, { paused: true, time: 1.25 });
    const frame = Math.floor(1.25 * 30);
    await until(async () => frameNumber(await follower.screenshot()) === frame, "the frame");

    const font = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSerif-Bold.ttf");
    await leader.put("/fonts/headline", font);
    await show("text", { text: "Wall", font: "headline", size: 0.8 });
    await untilSame();
  });

  await t.test("shaders: with a hidden include and a rate, an export, and edits", async () => {
    await show("turning");
    await follower.untilColor([51, 153, 0]);
    await show("toy");
    await follower.untilColor([0, 102, 204]);
    for (const blue of [0.2, 0.8]) {
      await leader.put(
        "/shaders/typed.fs",
        isf([], `void main() { gl_FragColor = vec4(1, 0, ${blue}, 1); }`),
      );
      await leader.patch("/layers/main", { effect: "typed" });
      await follower.untilColor([255, 0, blue * 255]);
    }
  });

  await t.test("a named playlist's and an insert's files come before they are due", async () => {
    const colors = { First: [255, 0, 0], Second: [0, 255, 0], Notice: [255, 255, 0] };
    for (const [image, color] of Object.entries(colors)) {
      await leader.put(`/images/${image}`, flat(color));
      const layers = [{ id: "main", effect: "picture", params: { image, fit: "stretch" } }];
      await leader.put(`/presets/${image}`, { layers });
    }
    const entries = ["First", "Second"].map((preset) => ({ preset, seconds: 600, fade: 0 }));
    await leader.put("/playlists/Late", { entries });
    const arrived = (name) => until(() => existsSync(join(follower.data, "images", name)), name);
    await arrived("Second");
    for (const { preset } of entries) {
      await leader.post("/playlists/Late/next");
      await follower.untilColor(colors[preset]);
    }
    await leader.put("/schedule", {
      rules: [],
      inserts: [{ preset: "Notice", every: 5, seconds: 4 }],
    });
    await follower.untilColor(colors.Notice);
    await leader.put("/schedule", { rules: [] });
    await follower.untilColor(colors.Second);
  });

  await t.test("it names a plugin that is missing or differs", async () => {
    await show("rare");
    await follower.untilFollowing(({ warnings }) => /plugin "rare" is missing/.test(warnings));
    await show("other");
    await untilListed(leader, "right", ({ problems }) => /plugin "other" differs/.test(problems));
    await show("probe");
    await follower.untilFollowing(({ warnings }) => !/plugin/.test(warnings));
  });

  await t.test("and a stream that it lacks", async () => {
    await leader.put("/sources/door", { uri: `http://127.0.0.1:${leader.port}/healthz` });
    await show("picture", { image: "@source/door" });
    await follower.untilFollowing(({ warnings }) => /@source\/door" is not set up/.test(warnings));
  });

  await t.test("it draws only its own region, and that is its thumbnail", async () => {
    const region = [0.75, 0, 0.25, 1];
    await follower.put("/screens", { canvas: size, screens: [{ region }] });
    await show("galaxy");
    await untilSame(region);
    const thumbnailSize = () => {
      const { bytes } = heard.last("vitrine/right/thumbnail");
      const frameHeader = bytes.indexOf("ffc0", 0, "hex");
      return [7, 5].map((at) => bytes.readUInt16BE(frameHeader + at));
    };
    await until(() => String(thumbnailSize()) === "32,32", "a thumbnail of the region");
    await leader.patch("/output", { paused: false });
    await until(async () => (await follower.get("/screens")).state.drawn[2] < 40, "the region");
  });

  await t.test("no token has been published", () => {
    assert.ok(heard.all.every(({ text }) => !text.includes(token)));
  });
});
