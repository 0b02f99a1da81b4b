import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clip, frameNumber, size } from "../media/clips.mjs";
import { assertNear, difference } from "../support/picture.mjs";
import { variant } from "../support/probe.mjs";
import { render, run, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { flat, folderOf, plain, presetOf, showing } from "./bundle_files.mjs";

const data = folderOf({
  "images/red": flat([200, 0, 0]),
  "images/cut": flat([200, 0, 0]).subarray(0, 50),
  "images/film": readFileSync(clip("film.mp4")),
  "fonts/headline": readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"),
  "shaders/blue.fs": plain("0.0, 0.0, 0.8"),
  "shaders/nosy.fs": plain("vec3(1.0)", '#include "../show.json"'),
  "elsewhere/probe.so": variant("probe"),
});
const fileOf = (...layers) => join(folderOf({ "p.json": presetOf(...layers) }), "p.json");

test("render draws a preset's layers in their places, from the data folder", async () => {
  const preset = fileOf(
    { effect: "blue" },
    showing("red", { rect: [0.5, 0, 0.5, 0.5], opacity: 0.5 }),
    { effect: "gone", enabled: false },
  );
  const picture = await render(preset, { data, size: [64, 32] });
  assertNear(picture.at(16, 8), [0, 0, 204], 1);
  assertNear(picture.at(48, 24), [0, 0, 204], 1);
  assertNear(picture.at(48, 8), [100, 0, 102], 2);
});

test("a preset's video starts at time 0", async () => {
  const picture = await render(fileOf(showing("film")), { data, size, time: 1.01 });
  assert.equal(frameNumber(picture), 30);
});

test("a rate goes on from where it was saved", async () => {
  const ticker = (integral) =>
    fileOf({ effect: "text", params: { scroll: 0.25 }, integrals: { scroll: integral } });
  const later = await render(ticker(0.125), { data, time: 1 });
  assert.equal(difference(later, await render(ticker(0.375), { data })).max, 0);
  assert.ok(difference(later, await render(ticker(0.125), { data })).max > 100);
});

test("it draws what a server on the same data folder shows", async (t) => {
  const server = await serve(t, { data, args: ["--effect", "blue"] });
  const title = { effect: "text", params: { text: "Foyer", font: "headline" }, angle: 10 };
  await server.put("/show", presetOf({ effect: "blue" }, title));
  await server.put("/presets/Foyer");
  const drawn = await render(join(data, "presets/Foyer.json"), { data });
  assert.ok(difference(drawn, await server.screenshot()).max <= 1);
});

test("what it cannot draw is an error that names the layer and the cause", async () => {
  const output = join(scratch(), "out.png");
  for (const [layer, pattern] of [
    [showing("lost"), /no image "lost" in .*images/],
    [showing("../images/red"), /no image/],
    [showing("cut"), /images\/cut: /],
    [showing("@source/door"), /live source/],
    [{ effect: "gone" }, /no effect/],
    [{ effect: join(data, "elsewhere/probe.so") }, /no effect/],
    [{ effect: "nosy" }, /nothing outside/],
  ]) {
    const { status, stderr } = await run(["render", fileOf(layer), "-o", output, "--data", data]);
    assert.equal(status, 1, stderr);
    assert.match(stderr, /layer "l0"/);
    assert.match(stderr, pattern);
  }
  const set = await run(["render", fileOf(showing("red")), "-o", output, "--set", "fit=cover"]);
  assert.equal(set.status, 2);
});
