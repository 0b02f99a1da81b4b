import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  field,
  fieldShows,
  flatColor,
  flatInputs,
  mainLayer,
  openView,
  region,
  serveFlat,
  shader,
  slider,
  useBrowser,
} from "./panel.mjs";

const smallest = { ...phone, viewport: { width: 320, height: 568 } };
const files = { "twin.fs": shader(flatInputs, flatColor) };

describe("finding the way", () => {
  const open = useBrowser();

  test("at 320 px every view is two taps away and fits, and a search has room for a word", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url, smallest);
    const rowsIn = (bar) =>
      bar.locator("button:visible, input:visible, select").evaluateAll((all) => {
        const boxes = all.map((one) => one.getBoundingClientRect());
        return new Set(boxes.map(({ top, bottom }) => Math.round((top + bottom) / 2))).size;
      });
    await openView(page, "Effects");
    assert.equal(await rowsIn(field(page, "Output")), 1);
    assert.equal(await rowsIn(region(page, "Effects").locator("header")), 1);
    await openView(page, "More");
    const tabs = await field(page, "Main").getByRole("button").allInnerTexts();
    const others = await field(page, "More views").locator("strong").allInnerTexts();
    assert.ok(tabs.length <= 6 && others.includes("Health"));
    for (const view of [...tabs, ...others]) {
      await openView(page, view);
      const misfits = await page
        .locator("button:visible, input:visible")
        .evaluateAll((all) =>
          all
            .filter(
              (one) =>
                one.getBoundingClientRect().right > innerWidth + 0.5 ||
                (one.type === "search" && one.offsetWidth < 100),
            )
            .map((one) => one.outerHTML),
        );
      assert.deepEqual(misfits, [], view);
    }
  });

  test("a reload keeps the view and the search, and Back goes to the view before", async (t) => {
    const server = await serveFlat(t, { files });
    const page = await open(t, server.url, phone);
    await openView(page, "Effects");
    await field(page, "Search effects").fill("twin");
    await openView(page, "Layers");
    await page.reload();
    await region(page, "Layers").waitFor();
    await page.goBack();
    await fieldShows(page, "Search effects", "twin");
    await page.goBack();
    await slider(page, "Level").waitFor();

    const desk = await open(t, server.url);
    await openView(desk, "Media");
    await openView(desk, "Health");
    await desk.reload();
    for (const view of ["Media", "Health"]) await region(desk, view).waitFor();
  });

  test("the gallery says which layer a tile replaces, and another can be chosen there", async (t) => {
    const server = await serveFlat(t, { files });
    await server.post("/layers", { id: "top", effect: "flat" });
    const page = await open(t, `${server.url}/#effects`, phone);
    const replaced = field(page, "Layer that a tile replaces");
    assert.equal(await replaced.inputValue(), "top");
    await replaced.selectOption({ label: "Layer 1: Flat" });
    await field(page, "Search effects").fill("twin");
    await button(page, "Twin").tap();
    await until(async () => (await mainLayer(server)).effect === "twin");
    assert.equal((await server.get("/layers/top")).effect, "flat");
  });

  test("from a tile, a few Tabs or one key reach the first slider", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    const level = slider(page, "Level");
    const isFocused = () => level.evaluate((one) => one === document.activeElement);
    const tile = field(page, "Effects").getByRole("listitem").first().getByRole("button").first();
    await level.waitFor();
    await tile.focus();
    for (let presses = 0; presses < 10 && !(await isFocused()); presses++)
      await page.keyboard.press("Tab");
    assert.ok(await isFocused());

    await openView(page, "Layers");
    await tile.press("c");
    await until(isFocused, "the slider to have the focus");
  });
});
