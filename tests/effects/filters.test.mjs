import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, encodePng } from "../support/picture.mjs";
import { render, scratch } from "../support/program.mjs";

const size = [256, 128];

/** Gives a function that draws a filter over the picture. */
function filtering(colorAt) {
  const image = join(scratch(), "below.png");
  writeFileSync(image, encodePng(...size, colorAt));
  return (effect, set) => render(effect, { size, set: { image, ...set } });
}

// The transfer functions of IEC 61966-2-1, and the luminance of its primaries.
const toLight = (level) =>
  level <= 10.31 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4;
const toLevel = (light) =>
  255 * Math.min(1, light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
const luminance = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;

/** The share of a normal distribution that lies below `z`, by the midpoint rule. */
function normalBelow(z) {
  let sum = 0;
  for (let at = z - 0.0005; at > -8; at -= 0.001) sum += Math.exp((-at * at) / 2);
  return (sum * 0.001) / Math.sqrt(2 * Math.PI);
}

const corner = filtering((x, y) => (x >= 128 && y >= 64 ? [255, 255, 255] : [0, 0, 0]));

for (const radius of [0, 1, 4, 12]) {
  test(`blur at ${radius}% spreads a corner as a Gaussian of that deviation does`, async () => {
    const picture = await corner("blur", { radius });
    const sigma = (radius / 100) * size[1];
    const share = (past) => (sigma > 0 ? normalBelow((past + 0.5) / sigma) : Number(past >= 0));
    for (const step of [-2, -1, -0.5, 0, 0.5, 1, 2]) {
      const past = Math.round(step * Math.max(sigma, 1));
      assertNear(picture.at(128 + past, 127), [255 * share(past)], 5, `${past} to the right`);
      assertNear(picture.at(255, 64 + past), [255 * share(past)], 5, `${past} down`);
      assertNear(
        picture.at(128 + past, 64 + past),
        [255 * share(past) ** 2],
        6,
        `${past} both ways`,
      );
    }
  });
}

test("blur lays its tint over the picture by the tint's alpha", async () => {
  const picture = await corner("blur", { tint: [1, 0, 0, 0.25] });
  assertNear(picture.at(20, 20), [64, 0, 0, 255], 1);
  assertNear(picture.at(240, 120), [255, 191, 191, 255], 1);
});

const swatches = [
  [200, 80, 40],
  [40, 120, 160],
  [118, 118, 118],
  [20, 30, 10],
];
const chart = filtering((x) => swatches[x >> 6]);

for (const [set, formula] of [
  [{}, (light) => light],
  [{ exposure: -1.5 }, (light) => light.map((part) => part * 2 ** -1.5)],
  [{ saturation: 0 }, (light) => light.map(() => luminance(light))],
  [{ contrast: 1.5 }, (light) => light.map((part) => part * Math.sqrt(luminance(light) / 0.18))],
  // A third of a turn takes red to green, and green to blue. Grey then restores the luminance.
  [
    { hue: 120 },
    ([r, g, b]) =>
      [b, r, g].map((part) => Math.max(0, part + luminance([r, g, b]) - luminance([b, r, g]))),
  ],
]) {
  test(`grade with ${JSON.stringify(set)} follows its formula in linear light`, async () => {
    const picture = await chart("grade", set);
    for (const [index, swatch] of swatches.entries()) {
      assertNear(picture.at(64 * index + 32, 64), formula(swatch.map(toLight)).map(toLevel), 1.5);
    }
  });
}

test("grade warms a grey at the same luminance, and darkens only towards the corners", async () => {
  const picture = await chart("grade", { warmth: 1, vignette: 1 });
  const [r, g, b] = picture.at(130, 64);
  assert.ok(r > g + 10 && g > b + 10);
  assertNear(luminance([r, g, b].map(toLight)), toLight(118), 0.005);
  assertNear(picture.at(0, 0), [0, 0, 0], 2);
});

test("grade repaints black as the palette's ground, and white as its last colour", async () => {
  const palette = { palette: "custom", ground: "#102040", color_4: "#ffcc80" };
  const picture = await corner("grade", { recolor: 1, ...palette });
  assertNear(picture.at(20, 20), [0x10, 0x20, 0x40], 1.5);
  assertNear(picture.at(240, 120), [0xff, 0xcc, 0x80], 1.5);
});

test("bloom leaves alone what is under its threshold", async () => {
  const picture = await chart("bloom", { threshold: 0.8, strength: 4 });
  for (const [index, swatch] of swatches.entries())
    assertNear(picture.at(64 * index + 32, 64), swatch, 1);
});

test("bloom spills an edge's light as three Gaussians, each a blur of the last", async () => {
  const edge = filtering((x) => (x >= 128 ? [255, 255, 255] : [0, 0, 0]));
  const [radius, strength] = [20, 1.5];
  const picture = await edge("bloom", { radius, strength, tint: [1, 0.5, 0, 1] });
  const unit = ((radius / 100) * size[1]) / 9;
  const glows = [
    [0.3, unit],
    [0.35, Math.hypot(1, 3) * unit],
    [0.35, Math.hypot(1, 3, 9) * unit],
  ];
  for (const away of [4, 10, 20, 40]) {
    const light = glows.reduce(
      (sum, [share, sigma]) => sum + share * normalBelow((0.5 - away) / sigma),
      0,
    );
    const seen = (tint) => 255 * Math.sqrt(1 - Math.exp(-strength * tint * light));
    assertNear(picture.at(128 - away, 64), [1, 0.5, 0].map(seen), 6, `${away} pixels away`);
  }
});
