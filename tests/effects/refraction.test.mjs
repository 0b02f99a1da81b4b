import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { render, scratch } from "../support/program.mjs";
import {
  add,
  assertPicture,
  compass,
  countPixels,
  dot,
  onSphere,
  quaternion,
  rest,
  scale,
  sight,
  unit,
  writeCompass,
} from "./optics.mjs";

const environment = writeCompass(scratch());
const clear = { environment, fresnel: 0, dispersion: 0, rotation: rest, distance: 2.6, fov: 55 };

/** Snell's law, from the angles: sin(in) = ratio sin(out). `normal` opposes the ray. */
function bend(ray, normal, ratio) {
  const cosine = -dot(ray, normal);
  const angle = Math.asin(Math.sin(Math.acos(Math.min(cosine, 1))) / ratio);
  return add(scale(normal, -Math.cos(angle)), unit(add(ray, normal, cosine)), Math.sin(angle));
}

function throughGlass(ray, entry, { ior, surfaces }) {
  const inside = bend(ray, entry, ior);
  if (surfaces === "one") return inside;
  return bend(inside, scale(onSphere(entry, inside, true), -1), 1 / ior);
}

/** The picture by Snell's law, but for the rim, where one pixel spans many directions. */
const snell = (picture, set, spin) => (x, y) => {
  const { eye, ray } = sight(picture, x, y, set, spin);
  const passes = Math.hypot(...add(eye, ray, -dot(eye, ray)));
  if (Math.abs(passes - 1) < 0.07) return undefined;
  return compass(passes > 1 ? ray : throughGlass(ray, onSphere(eye, ray), set));
};

for (const [surfaces, ior, size] of [
  ["one", 1.33, [200, 120]],
  ["one", 2.5, [120, 200]],
  ["two", 1.5, [200, 120]],
  ["two", 2.2, [120, 200]],
]) {
  test(`${surfaces} surface(s) of index ${ior} bend rays by Snell's law at ${size.join("x")}`, async () => {
    const set = { ...clear, surfaces, ior };
    const picture = await render("refraction", { size, set });
    assertPicture(picture, snell(picture, set), 3);
  });
}

test("rotation and spin turn the environment, still exactly after 90 days", async () => {
  const time = 90 * 86400 + 0.25;
  const set = {
    ...clear,
    surfaces: "two",
    ior: 1.5,
    spin: 1.7,
    rotation: quaternion([1, 0.3, 0.5], 0.9),
  };
  const picture = await render("refraction", { size: [160, 120], time, set });
  assertPicture(picture, snell(picture, set, set.spin * time), 3);
});

for (const surfaces of ["one", "two"]) {
  test(`at index 1 a sphere with ${surfaces} surface(s) vanishes, rim and all`, async () => {
    const set = { ...clear, surfaces, ior: 1 };
    const picture = await render("refraction", { size: [160, 120], set });
    assertPicture(picture, (x, y) => compass(sight(picture, x, y, set).ray), 2);
  });
}

test("head on, the surface mirrors ((n - 1) / (n + 1))^2 of the light", async () => {
  const picture = await render("refraction", {
    size: [121, 121],
    set: { ...clear, ior: 2, fresnel: 1 },
  });
  // Blue is full behind the eye and absent ahead. Light goes as the square of a colour.
  assertNear(picture.at(60, 60), [127.5, 127.5, 255 / 3, 255], 2, "the centre");
});

test("dispersion bends blue more than green, and red less", async () => {
  const set = { ...clear, surfaces: "two", ior: 1.8, rotation: quaternion([0, 1, 0], 0.3) };
  const draw = (changes) => render("refraction", { size: [120, 120], set: { ...set, ...changes } });
  const [plain, split, thinner, denser] = await Promise.all(
    [{}, { dispersion: 1 }, { ior: 1.6 }, { ior: 2 }].map(draw),
  );
  const movedToward = (other, channel, sign) =>
    countPixels(split, (color, x, y) => {
      const from = plain.at(x, y)[channel];
      return sign * (color[channel] - from) * (other.at(x, y)[channel] - from) > 8;
    });
  assert.ok(movedToward(thinner, 0, 1) > 500 + 20 * movedToward(thinner, 0, -1));
  assert.ok(movedToward(denser, 2, 1) > 500 + 20 * movedToward(denser, 2, -1));
  assert.equal(
    countPixels(split, (color, x, y) => color[1] !== plain.at(x, y)[1]),
    0,
  );
});
