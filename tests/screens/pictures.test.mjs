// What each screen is sent, seen through screenshots of a headless server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serveRamps, unturned } from "../display/screen.mjs";
import { assertNear, difference, encodePng, isNear } from "../support/picture.mjs";
import { keystone, project } from "./perspective.mjs";

const at = (picture, [u, v]) =>
  picture.at(Math.floor(u * picture.width), Math.floor(v * picture.height));
const ramp = ([u, v]) => [255 * u, 255 * v];
const inner = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((u) => [0.1, 0.5, 0.9].map((v) => [u, v]));
const black = [0, 0, 0];

test("a screen", async (t) => {
  const server = await serveRamps(t, {}, [], [160, 90]);
  await server.patch("/output", { paused: true });
  await server.patch("/layers/main", { params: { blue: 1 } });
  async function sent(screen, rest = {}) {
    await server.put("/screens", { canvas: [400, 200], screens: [screen], ...rest });
    return server.screenshot({ screen: 1 });
  }

  await t.test("is the canvas until something is set", async () => {
    const [plain, first] = [await server.screenshot(), await server.screenshot({ screen: 1 })];
    assert.equal(difference(plain, first).max, 0);
  });

  await t.test("shows its region pixel for pixel, and the canvas stays plain", async () => {
    const picture = await sent({ region: [0.55, 0.25, 0.3, 0.5] });
    const canvas = await server.screenshot();
    assert.deepEqual([picture.width, picture.height, canvas.width], [120, 100, 400]);
    for (let y = 0; y < 100; y++) {
      for (let x = 0; x < 120; x++) assert.deepEqual(picture.at(x, y), canvas.at(220 + x, 50 + y));
    }
  });

  await t.test("stretches its region to its size, which `width` scales down", async () => {
    const picture = await sent({ region: [0.5, 0, 0.5, 1], size: [640, 240] });
    assert.deepEqual([picture.width, picture.height], [640, 240]);
    for (const [u, v] of inner) assertNear(at(picture, [u, v]), ramp([0.5 + u / 2, v]), 2);
    assert.equal((await server.screenshot({ screen: 1, width: 480 })).height, 180);
  });

  for (const rotate of [90, 180, 270]) {
    await t.test(`turns by ${rotate} degrees`, async () => {
      const picture = await sent({ rotate });
      assert.equal(picture.width, rotate === 180 ? 400 : 200);
      for (const place of inner)
        assertNear(at(picture, place), ramp(unturned[rotate](...place)), 2);
    });
  }

  await t.test("pins its corners in true perspective, with black around them", async () => {
    for (const corners of [keystone, [1, 0, 3, 2].map((index) => keystone[index])]) {
      const picture = await sent({ corners, size: [800, 800] });
      for (const place of inner) assertNear(at(picture, project(corners, place)), ramp(place), 2);
      for (const place of inner) assert.equal(at(picture, project(corners, place))[2], 255);
      for (const u of [0.01, 0.99]) assertNear(at(picture, [u, 0.02]), black, 0);
    }
  });

  await t.test("shows nothing past the horizon of its corners", async () => {
    const corners = [
      [0.48, 0.6],
      [0.52, 0.6],
      [1, 1],
      [0, 1],
    ];
    const { data } = await sent({ corners, size: [100, 100] });
    assert.ok(data.subarray(0, 59 * 400).every((level, i) => i % 4 === 3 || level === 0));
  });

  await t.test("has its corners on the upright picture when it is turned", async () => {
    const picture = await sent({ corners: keystone, rotate: 90, size: [600, 800] });
    for (const place of inner) {
      assertNear(at(picture, unturned[270](...project(keystone, place))), ramp(place), 2);
    }
  });

  await t.test("and its neighbours add up to even light where they overlap", async () => {
    for (const gamma of [2.2, 1]) {
      const share = 0.2 / 0.6;
      const screens = [0, 0.4].flatMap((y) =>
        [0, 0.4].map((x) => ({
          region: [x, y, 0.6, 0.6],
          blend: { [x ? "left" : "right"]: share, [y ? "top" : "bottom"]: share, gamma },
        })),
      );
      await server.put("/screens", { canvas: [200, 100], screens });
      const light = new Float64Array(200 * 100);
      for (const [index, { region }] of screens.entries()) {
        const picture = await server.screenshot({ screen: index + 1 });
        for (let y = 0; y < 60; y++) {
          for (let x = 0; x < 120; x++) {
            const place = (y + region[1] * 100) * 200 + x + region[0] * 200;
            light[place] += (picture.at(x, y)[2] / 255) ** gamma;
          }
        }
        if (index === 0) assertNear(picture.at(119, 0)[2], 0, 12, "the blended edge");
      }
      assertNear([Math.min(...light), Math.max(...light)], [1, 1], 0.012, "the light");
    }
  });

  await t.test("is dimmed by its mask, which does not follow the corners", async () => {
    const bands = [[255, 255, 255], [128, 128, 128], black, [255, 255, 255, 0]];
    await server.put(
      "/images/arch",
      encodePng(8, 64, (_, y) => bands[Math.floor(y / 16)]),
    );
    const corners = [
      [-0.5, -0.5],
      [1, 0],
      [1, 1],
      [0, 1],
    ];
    const picture = await sent({ mask: "arch", corners });
    const blues = [0.001, 0.125, 0.375, 0.625, 0.875].map((v) => at(picture, [0.5, v])[2]);
    assertNear(blues, [255, 255, 128, 0, 0], 1);
    assert.equal(at(await server.screenshot(), [0.5, 0.9])[2], 255);

    const refusal = await server.request("DELETE", "/images/arch");
    assert.deepEqual(
      [refusal.status, refusal.json.detail],
      [409, `the image "arch" is the mask of screen 1`],
    );
    await server.put(
      "/images/arch",
      encodePng(4, 4, () => [51, 51, 51]),
    );
    assertNear(at(await server.screenshot({ screen: 1 }), [0.5, 0.9])[2], 51, 1);
  });

  await t.test("shows its number on the grid, which a blackout hides", async () => {
    const screens = Array.from({ length: 12 }, () => ({}));
    await server.put("/screens", { canvas: [240, 240], grid: true, screens });
    /** The dots of a number are 10 pixels each. */
    async function drawn(screen, columns) {
      const picture = await server.screenshot({ screen });
      const dot = (x, y) =>
        isNear(picture.at(125 - 5 * columns + 10 * x, 100 + 10 * y), black, 0) ? "#" : ".";
      return [0, 1, 2, 3, 4].map((y) =>
        Array.from({ length: columns }, (_, x) => dot(x, y)).join(""),
      );
    }
    assert.deepEqual(await drawn(4, 3), ["#.#", "#.#", "###", "..#", "..#"]);
    assert.deepEqual(await drawn(12, 7), [".#..###", "##....#", ".#..###", ".#..#..", "###.###"]);
    assertNear(at(await server.screenshot(), [0.5, 0.5]), [128, 128, 255], 2);
    await server.patch("/output", { blackout: true });
    assertNear(at(await server.screenshot({ screen: 1 }), [0.3, 0.4]), black, 0);
  });
});
