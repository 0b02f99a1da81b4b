import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  enter,
  field,
  fieldShows,
  layerBecomes,
  openView,
  placeIn,
  preview,
  previewShows,
  serveFlat,
  touchScreen,
  useBrowser,
} from "./panel.mjs";

const start = [0.1, 0.2, 0.2, 0.2];
const blue = [0, 0, 255];
const outline = (page) => page.locator(".place-frame[aria-current=true]");
const middleOf = (element) => placeIn(element, 0.5, 0.5);
const handle = (page, name) => middleOf(page.locator(`[data-handle=${name}]`));

/** A blue layer `box` over a red one. */
async function serveBox(t) {
  const server = await serveFlat(t);
  await server.post("/layers", {
    id: "box",
    effect: "flat",
    params: { tint: [0, 0, 1, 1] },
    rect: start,
  });
  return server;
}

describe("placing layers", () => {
  const open = useBrowser();

  async function openPlacing(t, server, device) {
    const page = await open(t, server.url, device);
    await button(page, "Move and size").click();
    await outline(page).waitFor();
    return page;
  }

  /** `by` is in shares of the picture. The button stays down. */
  async function pull(page, from, by) {
    const { width, height } = await preview(page).boundingBox();
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + by[0] * width, from.y + by[1] * height, { steps: 3 });
  }

  test("a mouse moves, snaps, sizes and turns a layer, and Full size undoes it", async (t) => {
    const server = await serveBox(t);
    const page = await openPlacing(t, server);
    const drag = async (from, by, expected, tolerance) => {
      await pull(page, await from, by);
      await page.mouse.up();
      await layerBecomes(server, "box", expected, tolerance);
    };
    await drag(middleOf(outline(page)), [0.1, 0.4], { rect: [0.2, 0.6, 0.2, 0.2] }, 0.003);
    await previewShows(page, blue, [0.3, 0.7]);

    await pull(page, await middleOf(outline(page)), [0.205, -0.59]);
    await layerBecomes(server, "box", { rect: [0.4, 0, 0.2, 0.2] });
    assert.equal(await page.locator(".place-guide").count(), 2);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await layerBecomes(server, "box", { rect: [0.2, 0.6, 0.2, 0.2] }, 0.003);

    await page.keyboard.down("Alt");
    await drag(middleOf(outline(page)), [0.207, -0.59], { rect: [0.407, 0.01, 0.2, 0.2] }, 0.004);
    await page.keyboard.up("Alt");
    await drag(middleOf(outline(page)), [-0.4, -0.005], { rect: [0, 0, 0.2, 0.2] });
    await drag(handle(page, "se"), [0.295, 0.295], { rect: [0, 0, 0.5, 0.5] });
    await drag(handle(page, "w"), [0.25, 0.1], { rect: [0.25, 0, 0.25, 0.5] }, 0.003);

    const [knob, centre] = [await handle(page, "turn"), await middleOf(outline(page))];
    await pull(page, knob, [0, 0]);
    // The knob lies below, so this is a quarter turn clockwise, less two degrees.
    await page.mouse.move(centre.x - 100, centre.y + 3.5);
    await page.mouse.up();
    await layerBecomes(server, "box", { angle: 90 });

    await button(page, "Full size").click();
    await layerBecomes(server, "box", { rect: [0, 0, 1, 1], angle: 0 });
    await button(page, "Done").click();
    await outline(page).waitFor({ state: "detached" });
  });

  test("fingers move and pinch a layer, and a tap that drifts leaves it", async (t) => {
    const server = await serveBox(t);
    const page = await openPlacing(t, server, phone);
    const swipe = await touchScreen(page);
    const at = (x, y) => placeIn(preview(page), x, y);
    const from = await at(0.2, 0.3);
    const changes = [];
    page.on("request", (request) => request.method() === "PATCH" && changes.push(request));
    await swipe([from, { x: from.x + 3, y: from.y + 2 }]);
    await button(page, "Pin through every preset").tap();
    await layerBecomes(server, "box", { pinned: true, rect: start });
    assert.equal(changes.length, 1);

    await swipe([from, await at(0.51, 0.49)]);
    await layerBecomes(server, "box", { rect: [0.4, 0.4, 0.2, 0.2] });
    const { x, y } = await at(0.5, 0.5);
    await swipe(
      [
        { x: x - 20, y },
        { x, y: y - 40 },
      ],
      [
        { x: x + 20, y },
        { x, y: y + 40 },
      ],
    );
    await layerBecomes(server, "box", { rect: [0.3, 0.3, 0.4, 0.4], angle: 90 }, 0.005);
  });

  test("keys and typed numbers place a layer", async (t) => {
    const server = await serveBox(t);
    const page = await openPlacing(t, server);
    await outline(page).focus();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "]", "}"])
      await page.keyboard.press(key);
    await layerBecomes(server, "box", { rect: [0.12, 0.19, 0.2, 0.2], angle: 16 }, 1e-4);
    await page.keyboard.press("Shift+ArrowRight");
    await layerBecomes(server, "box", { rect: [0.115, 0.19, 0.21, 0.2] }, 1e-4);
    await openView(page, "Layers");
    await enter(page, "Height", 50);
    await layerBecomes(server, "box", { rect: [0.115, 0.19, 0.21, 0.5] }, 1e-4);
  });

  test("one person's drag is seen by another, and keeps the angle that the other sets", async (t) => {
    const server = await serveBox(t);
    const [one, other] = [await openPlacing(t, server), await openPlacing(t, server)];
    await openView(other, "Layers");
    await pull(one, await middleOf(outline(one)), [-0.095, 0]);
    await fieldShows(other, "Left", "0");
    await enter(other, "Angle", 30);
    await layerBecomes(server, "box", { angle: 30 });
    const { x, y } = await placeIn(preview(one), 0.5, 0.3);
    await one.mouse.move(x, y);
    await one.mouse.up();
    await fieldShows(other, "Left", "40");
    assertNear((await server.get("/layers/box")).angle, 30, 0);
  });

  test("an effect's tile leaves a pinned layer alone", async (t) => {
    const server = await serveBox(t);
    const page = await openPlacing(t, server);
    await outline(page).click();
    await button(page, "Pin through every preset").click();
    await button(page, "Pin through every preset")
      .and(page.locator("[aria-pressed=true]"))
      .waitFor();
    await field(page, "Search effects").fill("text");
    await button(field(page, "Effects"), "Text").click();
    await until(async () => (await server.get("/layers/main")).effect === "text");
    assert.equal((await server.get("/layers/box")).effect, "flat");
  });

  test("a press chooses among 16 layers, and no more can be added", async (t) => {
    const server = await serveBox(t);
    for (let count = 2; count < 16; count++)
      await server.post("/layers", { effect: "flat", rect: [0.6, 0.6, 0.2, 0.2] });
    const page = await openPlacing(t, server);
    const { x, y } = await placeIn(preview(page), 0.2, 0.3);
    await page.mouse.click(x, y);
    await until(async () => (await field(page, "Layer").inputValue()) === "box");
    await openView(page, "Layers");
    assert.ok(await button(page, "Add layer").isDisabled());
  });
});
