import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNear, isNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  enter,
  openView,
  placeIn,
  serveFlat,
  toggle,
  touchScreen,
  useBrowser,
} from "./panel.mjs";

const layoutBecomes = (server, pick, expected, tolerance) =>
  until(
    async () => isNear(pick(await server.get("/screens")) ?? [], expected, tolerance),
    `${pick} to be ${expected}`,
  );

describe("the Screens view", () => {
  const open = useBrowser();

  test("pins a corner from a phone, roughly, finely and by the pixel", async (t) => {
    const server = await serveFlat(t, { size: [200, 100] });
    const page = await open(t, server.url, phone);
    await openView(page, "Screens");
    await toggle(page, "Test grid").tap();
    await until(async () => (await server.get("/screens")).grid, "the grid");
    await page.getByText("The screens show the test grid").waitFor();

    const drag = await touchScreen(page);
    const on = (x, y) => placeIn(page.locator(".corner-pad .screen-plan"), x, y);
    const topRight = ({ screens }) => screens[0].corners?.[1];
    await drag([await on(1, 0), await on(0.8, 0.2)]);
    await layoutBecomes(server, topRight, [0.8, 0.2], 0.01);
    const [x, y] = topRight(await server.get("/screens"));

    for (const way of ["left", "left", "down"]) await button(page, `Nudge ${way}`).tap();
    await layoutBecomes(server, topRight, [x - 2 / 200, y + 1 / 100], 1e-6);

    await button(page, "Fine drag").tap();
    await drag([await on(0.2, 0.6), await on(0.7, 0.6)]);
    await layoutBecomes(server, topRight, [x - 2 / 200 + 0.05, y + 1 / 100], 0.002);

    await button(page, "Reset the corners").tap();
    await until(async () => !topRight(await server.get("/screens")), "no corners");
  });

  test("two people pin a corner each, and no nudge is lost", async (t) => {
    const server = await serveFlat(t, { size: [200, 100] });
    const pages = [await open(t, server.url), await open(t, server.url)];
    await Promise.all(
      [
        ["Top left corner", "ArrowRight"],
        ["Bottom right corner", "ArrowUp"],
      ].map(async ([corner, key], index) => {
        await openView(pages[index], "Screens");
        for (let step = 0; step < 5; step++) await button(pages[index], corner).press(key);
      }),
    );
    const corners = ({ screens }) => screens[0].corners?.flat();
    await layoutBecomes(server, corners, [5 / 200, 0, 1, 0, 1, 1 - 5 / 100, 0, 1], 1e-6);
    await pages[0].getByText("Top left is at 5, 0.").waitFor();
  });

  test("arranges screens with an overlap, and drags a region to its neighbour", async (t) => {
    const server = await serveFlat(t, { size: [200, 100] });
    const page = await open(t, server.url);
    await openView(page, "Screens");
    await button(page, "Add screen").click();
    await enter(page, "Gap", -40);
    await button(page, "Arrange side by side").click();
    await layoutBecomes(server, ({ canvas }) => canvas, [360, 100], 0);
    const [left, right] = (await server.get("/screens")).screens;
    assertNear([...left.region, ...right.region], [0, 0, 5 / 9, 1, 4 / 9, 0, 5 / 9, 1], 1e-6);
    assert.deepEqual([left.blend.left, left.blend.right, right.blend.left], [0, 0.2, 0.2]);

    await enter(page, "Region width", 90);
    const second = ({ screens }) => screens[1].region;
    await layoutBecomes(server, second, [4 / 9, 0, 0.25, 1], 1e-6);
    const on = (x) => placeIn(page.locator(".screen-plan").first(), x, 0.3);
    const [from, to] = [await on(0.6), await on(0.6 + 1 / 9 + 0.008)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    await layoutBecomes(server, second, [5 / 9, 0, 0.25, 1], 1e-6);

    await button(page, "Remove screen 2").click();
    await layoutBecomes(server, ({ screens }) => screens.length, 1, 0);
  });
});
