import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, decodePng, difference, encodePng } from "../support/picture.mjs";
import { execute, render, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

const [red, green, blue, white, black] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];

function imageFile(width, height, colorAt) {
  const file = join(scratch(), "image.png");
  writeFileSync(file, encodePng(width, height, colorAt));
  return file;
}

const quarters = imageFile(60, 30, (x, y) => [red, green, blue, white][(x >= 30) + 2 * (y >= 15)]);
const noise = (x, y) => [(x * 37 + y * 11) % 256, (x * y * 7) % 256, (y * 53) % 256];

function assertPixels(picture, expected) {
  for (const [x, y, color] of expected) assertNear(picture.at(x, y), color, 1, `pixel ${x}, ${y}`);
}

test("contain shows all of the image, upright, with no colour from its opposite edge", async () => {
  const picture = await render("picture", { size: [200, 160], set: { image: quarters } });
  assertPixels(picture, [
    [0, 29, black],
    [0, 30, red],
    [199, 30, green],
    [0, 129, blue],
    [199, 129, white],
    [199, 130, black],
  ]);
});

test("cover keeps the middle of the image, in proportion", async () => {
  const image = imageFile(90, 30, (x) => [Math.round((x * 255) / 89), 0, 0]);
  const picture = await render("picture", { size: [70, 70], set: { image, fit: "cover" } });
  for (const x of [0, 35, 69]) {
    const column = 30 + ((x + 0.5) * 30) / 70 - 0.5;
    for (const y of [0, 69]) assertNear(picture.at(x, y), (column * 255) / 89, 2, `pixel ${x}`);
  }
});

test("stretch takes the image's corners to the layer's", async () => {
  const set = { image: quarters, fit: "stretch" };
  assertPixels(await render("picture", { size: [50, 140], set }), [
    [0, 0, red],
    [49, 0, green],
    [0, 139, blue],
    [49, 139, white],
  ]);
});

test("at its own size every pixel is the file's, between bars or cropped", async () => {
  const image = imageFile(40, 24, noise);
  for (const [fit, width, height] of [
    ["contain", 40, 24],
    ["contain", 60, 24],
    ["cover", 40, 10],
  ]) {
    const picture = await render("picture", { size: [width, height], set: { image, fit } });
    const [left, top] = [(width - 40) / 2, (height - 24) / 2];
    const expected = encodePng(width, height, (x, y) =>
      x < left || x >= left + 40 ? black : noise(x - left, y - top),
    );
    assert.equal(difference(picture, decodePng(expected)).max, 0, `${fit} at ${width}x${height}`);
  }
});

test("scaled down it is as sharp as ImageMagick's mean of each pixel's area", async () => {
  const rings = (x, y) => (Math.hypot(x - 256, y - 256) % 24 < 12 ? white : black);
  const image = imageFile(512, 512, rings);
  for (const side of [400, 300, 128, 150]) {
    const expected = join(scratch(), "expected.png");
    await execute("convert", [image, "-scale", `${side}x${side}`, `png24:${expected}`]);
    const picture = await render("picture", { size: [side, side], set: { image } });
    const { mean } = difference(picture, decodePng(readFileSync(expected)));
    assert.ok(mean < 5, `at ${side} pixels it is off by ${mean}`);
  }
});

test("lines too fine to show become an even grey, also when only one side shrinks", async () => {
  const image = imageFile(700, 20, (x) => (x % 2 ? white : black));
  const picture = await render("picture", { size: [90, 20], set: { image, fit: "stretch" } });
  for (let x = 0; x < 90; x++) assertNear(picture.at(x, 10), 127.5, 24, `pixel ${x}`);
});

test("shows a live image, which has no mipmaps, pixel for pixel", async (t) => {
  const server = await serve(t, { size: [160, 20] });
  const lines = encodePng(160, 20, (x) => (x % 4 ? black : white));
  await server.put("/images/lines", lines);
  await server.patch("/layers/main", { effect: "picture", params: { image: "lines" } });
  await server.post("/layers", { id: "top", effect: "picture", params: { image: "@below" } });
  assert.equal(difference(await server.screenshot(), decodePng(lines)).max, 0);
});

test("what lies below shows beside and through it, and a new fit leaves no trace", async (t) => {
  const server = await serve(t, { size: [80, 40] });
  await server.put("/images/ground", encodePng(8, 4, () => blue));
  await server.put("/images/glass", encodePng(40, 40, () => [255, 0, 0, 128]));
  await server.patch("/layers/main", { effect: "picture", params: { image: "ground" } });
  const params = { image: "glass", fit: "stretch" };
  await server.post("/layers", { id: "top", effect: "picture", params });
  assertPixels(await server.screenshot(), [[19, 20, [128, 0, 127]]]);
  await server.patch("/layers/top", { params: { fit: "contain" } });
  assertPixels(await server.screenshot(), [
    [19, 20, blue],
    [20, 20, [128, 0, 127]],
  ]);
});
