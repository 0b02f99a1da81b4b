import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, difference, encodePng } from "../support/picture.mjs";
import { render, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { assertMovesEvenly, NINETY_DAYS } from "./motion.mjs";

// A picture whose red is x and whose green is y, so a pixel's colour tells where it looked.
const SIDE = 256;
const RAMP = encodePng(SIDE, SIDE, (x, y) => [x, y, 128]);
const image = join(scratch(), "ramp.png");
writeFileSync(image, RAMP);

const CENTRE = [120, 136];
const R = 32;
const CLEAR = {
  ...{ center: CENTRE.map((at) => at / SIDE), radius: R / SIDE },
  ...{ wander: 0, scroll: 0, absorption: 0, shadow: 0, highlight: 0 },
};
const draw = (set, options) =>
  render("glass-lens", { size: [SIDE, SIDE], set: { ...CLEAR, image, ...set }, ...options });

/** Calls `visit` with each pixel's colour and its place from the ball's centre, in radii. */
function eachPixel(picture, visit) {
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const p = [(x + 0.5 - CENTRE[0]) / R, (y + 0.5 - CENTRE[1]) / R];
      visit(picture.at(x, y), p, Math.hypot(...p));
    }
  }
}

/** `shown` takes a distance from the centre to that of the place seen there, both in radii. */
function assertBends(picture, shown, upTo = 0.95) {
  eachPixel(picture, (color, p, r) => {
    if (r > upTo && r < 1.03) return;
    const scale = r < 1 ? shown(r) / r : 1;
    const expected = p.map((along, axis) => CENTRE[axis] + along * scale * R - 0.5);
    assertNear(color, expected, r < 1 ? 2 : 0, `the colour at ${p}`);
  });
}

const classic = (bulge) => (r) => r + Math.sin(((Math.PI / 2) * r * r) / bulge) * bulge * r;

/** Traces a ray down through the unit circle, in the plane that holds it and the axis. */
const physical = (ior, height) => (r) => {
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
  const plus = (a, times, b) => [a[0] + times * b[0], a[1] + times * b[1]];
  const refract = (ray, normal, eta) => {
    const cos = -dot(ray, normal);
    const bent = eta * cos - Math.sqrt(1 - eta * eta * (1 - cos * cos));
    return plus(plus([0, 0], eta, ray), bent, normal);
  };
  const entry = [r, Math.sqrt(1 - r * r)];
  const inside = refract([0, -1], entry, 1 / ior);
  const exit = plus(entry, -2 * dot(entry, inside), inside);
  const out = refract(inside, [-exit[0], -exit[1]], ior);
  return plus(exit, (-1 - height - exit[1]) / out[1], out)[0];
};

for (const bulge of [1, 3.5]) {
  test(`classic follows its formula at bulge ${bulge}`, async () => {
    assertBends(await draw({ model: "classic", bulge }), classic(bulge));
  });
}

test("mirrored is classic turned half a circle", async () => {
  assertBends(await draw({ model: "mirrored", bulge: 2 }), (r) => -classic(2)(r));
});

for (const [ior, height] of [[1, 2], [1.33, 0], [1.5, 1.4]]) {
  test(`physical follows Snell's law at index ${ior}, ${height} radii up`, async () => {
    assertBends(await draw({ ior, height }), physical(ior, height), 0.88);
  });
}

test("the picture covers the output in proportion, and scrolls round", async () => {
  const picture = await draw({ ior: 1, scroll: 0.125 }, { size: [128, SIDE], time: 4 });
  // The middle half of its width is seen, moved on by half a width.
  assertNear(picture.at(10, 20), [64 + 10 + 128, 20], 1);
  assertNear(picture.at(100, 240), [64 + 100 + 128 - SIDE, 240], 1);
});

test("absorption follows Beer's law along the way through the glass", async () => {
  const picture = await draw({ ior: 1, absorption: 0.8, glass_color: [1, 1, 0.25] });
  eachPixel(picture, ([, , blue], p, r) => {
    if (r < 0.9) assertNear(blue, 128 * 0.25 ** (0.8 * Math.sqrt(1 - r * r)), 2, `blue at ${p}`);
  });
});

test("the refraction sees the shadow", async () => {
  const set = { shadow: 1, model: "classic", bulge: 1 };
  const bent = await draw(set);
  const flat = await draw({ ...set, model: "physical", ior: 1 });
  let darkest = 255;
  eachPixel(bent, ([, , blue], p, r) => {
    if (r > 0.9) return;
    const at = p.map((along, axis) => Math.floor(CENTRE[axis] + ((along * classic(1)(r)) / r) * R));
    assertNear(blue, flat.at(...at)[2], 25, `blue at ${p}`);
    darkest = Math.min(darkest, blue);
  });
  assert.ok(darkest < 64);
});

test("highlights only brighten, and only the ball", async () => {
  let brightest = 0;
  eachPixel(await draw({ ior: 1, highlight: 1 }), ([, , blue], p, r) => {
    assert.ok(r > 1.03 ? blue === 128 : blue >= 128, `blue is ${blue} at ${p}`);
    brightest = Math.max(brightest, blue);
  });
  assert.ok(brightest > 245);
});

test("show_offsets draws the size of each offset, the same in all four quarters", async () => {
  const picture = await draw({ model: "classic", bulge: 2, show_offsets: true });
  eachPixel(picture, (color, p, r) => {
    const offset = p.map((along) => Math.abs(along * (classic(2)(r) / r - 1)));
    const expected = offset.map((size) => (255 * size) / (0.5 + size));
    if (r < 0.95) assertNear(color, expected, 2, `the colour at ${p}`);
  });
});

test("live, it bends the layer below, takes new optics and follows a drag", async (t) => {
  const server = await serve(t, { size: [SIDE, SIDE] });
  await server.request("PUT", "/images/ramp", RAMP);
  const flat = { ...CLEAR, ior: 1, image: "ramp" };
  await server.patch("/layers/main", { effect: "glass-lens", params: flat });
  const params = { ...CLEAR, image: "@below", model: "classic", bulge: 1 };
  await server.post("/layers", { id: "lens", effect: "glass-lens", params });
  const first = await server.screenshot();
  assertBends(first, classic(1));

  await server.patch("/layers/lens", { params: { bulge: 3, wander: 1, center: [0.1, 0.1] } });
  assert.ok(difference(await server.screenshot(), first).max > 10);
  for (const type of ["down", "move"]) {
    await server.post("/pointer", { type, x: CLEAR.center[0], y: CLEAR.center[1] });
  }
  assertBends(await server.screenshot(), classic(3));
});

test("a half transparent layer below shows once, not twice", async (t) => {
  const server = await serve(t, { size: [SIDE, SIDE] });
  await server.request("PUT", "/images/ramp", RAMP);
  const flat = { ...CLEAR, ior: 1, image: "ramp" };
  await server.patch("/layers/main", { effect: "glass-lens", params: flat, opacity: 0.5 });
  const params = { ...CLEAR, image: "@below", model: "mirrored", bulge: 2 };
  await server.post("/layers", { effect: "glass-lens", params });
  const picture = await server.screenshot();
  assertNear(picture.at(200, 40), [100, 20, 64], 1, "beside the ball");
  const seen = CENTRE[0] - classic(2)(16.5 / R) * R;
  assertNear(picture.at(CENTRE[0] + 16, CENTRE[1])[0], seen / 2, 2, "through the ball");
});

test("it wanders evenly after 90 days", () => assertMovesEvenly("glass-lens", NINETY_DAYS));
