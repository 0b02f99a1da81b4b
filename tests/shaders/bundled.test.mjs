import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, difference, encodePng } from "../support/picture.mjs";
import { render } from "../support/program.mjs";
import { flatPng, save } from "./files.mjs";

const size = [96, 64];
const file = (png) => save({ "input.png": png });
const start = [200, 40, 0];
const end = [0, 90, 220];
const ends = { startImage: file(flatPng(start)), endImage: file(flatPng(end)) };

function pixels({ width, height, at }) {
  return Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)));
}

function shareOf(picture, color) {
  const all = pixels(picture);
  return (
    all.filter((pixel) => color.every((level, i) => Math.abs(pixel[i] - level) <= 1)).length /
    all.length
  );
}

for (const transition of ["wipe", "ripple", "burn"]) {
  test(`${transition} goes from all of one picture, through both, to all of the other`, async () => {
    const at = (progress) => render(transition, { size, set: { ...ends, progress } });
    assert.equal(shareOf(await at(0), start), 1);
    const halfway = await at(0.5);
    assert.ok(shareOf(halfway, start) > 0.02 && shareOf(halfway, end) > 0.02);
    assert.equal(shareOf(await at(1), end), 1);
  });
}

test("wipe travels the way that its angle says", async () => {
  const picture = await render("wipe", { size, set: { ...ends, progress: 0.5, angle: 90 } });
  assertNear(picture.at(48, 63), end, 1, "the bottom");
  assertNear(picture.at(48, 0), start, 1, "the top");
});

test("kaleidoscope with four mirrors is the same turned by a quarter and mirrored", async () => {
  const inputImage = file(encodePng(64, 64, (x, y) => [x * 4, y * 4, 0]));
  const picture = await render("kaleidoscope", {
    size: [64, 64],
    time: 3,
    set: { inputImage, mirrors: 4 },
  });
  assert.notDeepEqual(picture.at(2, 9), picture.at(30, 25));
  for (const [x, y] of [
    [2, 9],
    [30, 25],
    [50, 11],
  ]) {
    assertNear(picture.at(63 - y, x), picture.at(x, y), 1, "the turned pixel");
    assertNear(picture.at(63 - x, y), picture.at(x, y), 1, "the mirrored pixel");
  }
});

test("halftone makes dots that keep the picture's tones", async () => {
  const tones = [51, 128, 230];
  const set = { inputImage: file(flatPng(tones)), dots: 10, paper: "#ffffff" };
  const all = pixels(await render("halftone", { size: [200, 200], set }));
  tones.forEach((tone, channel) => {
    const levels = all.map((pixel) => pixel[channel]);
    assertNear(levels.reduce((a, b) => a + b) / levels.length, tone, 8, "the mean tone");
    assert.ok(levels.filter((level) => level === 0 || level === 255).length > 0.7 * levels.length);
  });
});

test("trails spread as fast, and fade as fast, as they are told", async () => {
  // A disc of radius 10 grows to twice that in a second, and its rim has then lost half its light.
  const disc = encodePng(96, 64, (x, y) =>
    Array(3).fill(Math.hypot(x - 47.5, y - 31.5) < 10 ? 255 : 0),
  );
  const set = { inputImage: file(disc), spread: 1, halfLife: 1 };
  for (const fps of [10, 30]) {
    const picture = await render("trails", { size, set, fps, frames: 3 * fps });
    assertNear(picture.at(68, 32)[0], 255 * (10 / 20.5), 12, `the trail at ${fps} frames a second`);
  }
  const still = await render("trails", { size, set: { ...set, spread: 0 }, frames: 10 });
  assert.equal(difference(still, await render("trails", { size, set })).max, 0);
});
