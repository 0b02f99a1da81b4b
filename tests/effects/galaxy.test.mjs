import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, difference } from "../support/picture.mjs";
import { render } from "../support/program.mjs";
import { assertMovesEvenly, NINETY_DAYS } from "./motion.mjs";

// Seen from here, the disk's radius is this many pixels.
const RADIUS = 80;
const FACE_ON = { rotation: [0, 0, 0, 1], spin: 0, fov: 10, sky: 0 };
const STARS_ONLY = { glow: 0, dust: 0, stars: 100_000 };

function draw(set, { size = [200, 200], time = 0 } = {}) {
  const distance = Math.min(...size) / 2 / RADIUS / Math.tan((5 * Math.PI) / 180);
  return render("galaxy", { size, time, set: { ...FACE_ON, distance, ...set } });
}

/** Each pixel's light and colour, at its place in the disk's units with y up. */
function pixels(picture) {
  return Array.from({ length: picture.width * picture.height }, (_, i) => {
    const [column, row] = [i % picture.width, Math.floor(i / picture.width)];
    const [red, green, blue] = picture.at(column, row);
    const x = (column + 0.5 - picture.width / 2) / RADIUS;
    const y = (picture.height / 2 - row - 0.5) / RADIUS;
    const light = red + green + blue;
    return { x, y, r: Math.hypot(x, y), theta: Math.atan2(y, x), red, blue, light };
  });
}

const total = (list, of = (pixel) => pixel.light) => list.reduce((sum, p) => sum + of(p), 0);

/** The strongest Fourier component round the disk once it is unwound, and where one crest lies. */
function findArms(picture, curvature) {
  const ring = pixels(picture).filter(({ r }) => r > 0.35 && r < 0.85);
  const components = Array.from({ length: 12 }, (_, i) => {
    const count = i + 1;
    const sum = (wave) => total(ring, (p) => p.light * wave(count * (p.theta - p.r * curvature)));
    const [cos, sin] = [sum(Math.cos), sum(Math.sin)];
    return { count, strength: Math.hypot(cos, sin) / total(ring), phase: Math.atan2(sin, cos) };
  });
  return components.sort((a, b) => b.strength - a.strength)[0];
}

// The formula's angles bunch where its derivative is least: at arms x theta = pi.
const offCrest = (phase) => Math.acos(Math.cos(phase - Math.PI));

for (const [arms, curvature] of [[1, 0], [2, 6], [5, -3], [8, 2]]) {
  test(`stars lie where the formula says with arms ${arms}, curvature ${curvature}`, async () => {
    const found = findArms(await draw({ ...STARS_ONLY, arms, curvature }), curvature);
    assert.equal(found.count, arms);
    assertNear(offCrest(found.phase), 0, 0.1, "the arms' phase");
  });
}

test("the glow lies along the same arms, in portrait too", async () => {
  const found = findArms(await draw({ arms: 4, curvature: 5 }, { size: [200, 320] }), 5);
  assert.equal(found.count, 4);
  assertNear(offCrest(found.phase), 0, 0.4, "the arms' phase");
});

test("smear evens the arms out as the formula's density does", async () => {
  // Kepler's equation: the density's first harmonic is the Bessel function J1(1 / smear).
  const besselJ1 = (x) => x / 2 - x ** 3 / 16 + x ** 5 / 384;
  const white = { arm_color: [1, 1, 1], bulge_color: [1, 1, 1] };
  const set = { ...STARS_ONLY, ...white, stars: 400_000, arms: 3, curvature: 0, smear: 2 };
  assertNear(findArms(await draw(set), 0).strength, besselJ1(1 / 2), 0.04, "the arms' contrast");
});

test("spin turns the disk about its own axis", async () => {
  const set = { ...STARS_ONLY, arms: 2, curvature: 0, spin: 0.25 };
  const { phase } = findArms(await draw(set, { time: 2 }), 0);
  assertNear(offCrest(phase - 2 * 0.5), 0, 0.1, "the arms' phase");
});

test("the stars give about the same light at any count", async () => {
  const lights = [];
  for (const stars of [1000, 30_000, 1_000_000]) {
    lights.push(total(pixels(await draw({ ...STARS_ONLY, stars }))));
  }
  assert.ok(Math.min(...lights) > 0.8 * Math.max(...lights), `the totals are ${lights}`);
});

test("edge on, the disk and the bulge are as thick as asked", async () => {
  const rotation = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
  const reach = async (set) => {
    const lit = pixels(await draw({ ...STARS_ONLY, rotation, ...set })).filter((p) => p.light > 0);
    return ["x", "y"].map((axis) => Math.max(...lit.map((pixel) => Math.abs(pixel[axis]))));
  };
  assertNear(await reach({ bulge_share: 0, thickness: 0.4 }), [1, 0.2], 0.05, "the disk");
  const bulge = { bulge_share: 1, bulge_radius: 0.8, bulge_flattening: 0.5 };
  // The outermost stars fade to nothing.
  assertNear(await reach(bulge), [0.8, 0.4], 0.08, "the bulge");
});

test("the arms are blue and the bulge is not, and each seed gives its own galaxy", async () => {
  const picture = await draw({});
  const blueness = (near) => total(pixels(picture).filter(near), (p) => p.blue - p.red);
  assert.ok(blueness(({ r }) => r > 0.5) > 0);
  assert.ok(blueness(({ r }) => r < 0.2) < 0);
  assert.ok(difference(picture, await draw({ seed: 2 })).max > 50);
});

test("it turns evenly after 90 days", () => assertMovesEvenly("galaxy", NINETY_DAYS));
