import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  dialog,
  enter,
  field,
  openView,
  previewShows,
  region,
  serveFlat,
  shader,
  toggle,
  useBrowser,
} from "./panel.mjs";

async function savePreset(page, name) {
  await button(page, "Save a preset").click();
  await enter(dialog(page), "Name", name);
  await dialog(page).waitFor({ state: "detached" });
}

describe("running a show", () => {
  const open = useBrowser();

  test("layers are added, mixed, moved, hidden and removed", async (t) => {
    const files = { "green.fs": shader([], "vec4(0.0, 1.0, 0.0, 1.0)") };
    const server = await serveFlat(t, { files });
    const page = await open(t, server.url, phone);
    await openView(page, "Layers");
    await button(page, "Add layer").tap();
    await field(page, "Search effects").fill("green");
    await dialog(page).getByRole("listitem").first().tap();
    await previewShows(page, [0, 255, 0]);

    const { id } = (await server.get("/show")).layers[1];
    const green = field(page, `Layer ${id}`);
    await field(green, "Blend").selectOption("Add");
    await enter(green, "Opacity value", 50);
    await previewShows(page, [255, 128, 0]);
    await button(green, "Move down").tap();
    await previewShows(page, [255, 0, 0]);
    await toggle(field(page, "Layer main"), "Enabled").tap();
    await previewShows(page, [0, 128, 0]);
    await button(green, "Remove").tap();
    await green.waitFor({ state: "detached" });
    assert.equal((await server.get("/show")).layers.length, 1);
  });

  test("a preset is saved, recalled, renamed, exported, imported, overwritten and deleted", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    const name = "<img src=x> é 100% + & #?";
    const more = async (of, action) => {
      await button(page, `More for ${of}`).click();
      await button(dialog(page), action).click();
    };
    await openView(page, "Presets");
    await savePreset(page, "first");
    await more("first", "Rename");
    await enter(dialog(page), "Name", "../x");
    await dialog(page)
      .getByRole("alert")
      .getByText(/slash|dot/)
      .waitFor();
    await enter(dialog(page), "Name", name);
    await button(page, name).locator("img").waitFor();
    assert.equal(await page.locator("img[src=x]").count(), 0);

    await enter(page, "Tint value", "#00ff00");
    await button(page, "Fade time and transition").click();
    await enter(dialog(page), "Fade time", 0.2);
    await button(dialog(page), "Close").click();
    const recall = page.waitForRequest(/recall$/);
    await button(page, name).click();
    assert.deepEqual((await recall).postDataJSON(), { fade: 0.2 });
    await previewShows(page, [255, 0, 0]);

    const download = page.waitForEvent("download");
    await more(name, "Export");
    const text = readFileSync(await (await download).path(), "utf8");
    const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await region(page, "Presets")
      .locator("input[type=file]")
      .setInputFiles([
        file("empty.json", ""),
        file("braces.json", "\uFEFF{ }\r\n"),
        file("older.json", `\uFEFF${text.replace('"level"', '"long_gone"')}`),
      ]);
    await page.getByText("empty.json: the file is empty").waitFor();
    await page.getByText("braces.json: the file holds no preset").waitFor();
    assert.equal((await server.request("GET", "/presets/braces")).status, 404);
    await button(page, "older").click();
    await field(page, "Messages")
      .getByText(/long_gone/)
      .waitFor();

    await enter(page, "Tint value", "#0000ff");
    await more("older", "Overwrite");
    await button(dialog(page), "Overwrite").click();
    await more(name, "Delete");
    await button(dialog(page), "Delete").click();
    await button(page, name).waitFor({ state: "detached" });
    assert.deepEqual((await server.get("/presets/older")).layers[0].params.tint, [0, 0, 1, 1]);
  });

  test("a playlist built from two presets runs through both, and a change holds it", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await openView(page, "Presets");
    await savePreset(page, "Red");
    await enter(page, "Tint value", "#0000ff");
    await previewShows(page, [0, 0, 255]);
    await savePreset(page, "Blue");

    await openView(page, "Playlist");
    const entry = (name) => field(field(page, "Entries"), name);
    for (const name of ["Red", "Blue"]) {
      await button(page, "Add preset").click();
      await button(dialog(page), name).click();
      await entry(name).getByText(name).click();
      await enter(entry(name), "Fade in", 0);
      await enter(entry(name), "Show for", 1);
    }
    await button(page, "Play").click();
    await previewShows(page, [255, 0, 0]);
    await previewShows(page, [0, 0, 255]);
    await entry("Red").and(page.locator("[aria-current=true]")).waitFor();
    await previewShows(page, [255, 0, 0]);

    await server.patch("/layers/main", { params: { tint: "#00ff00" } });
    await page.getByText("Held by a change").waitFor();
    await button(page, "Resume").click();
    await previewShows(page, [0, 0, 255]);
  });

  test("a schedule rule is written, changed and removed", async (t) => {
    const server = await serveFlat(t);
    await server.put("/presets/Morning");
    const page = await open(t, server.url, phone);
    const rulesBecome = (rules) =>
      until(async () => {
        const actual = (await server.get("/schedule")).rules;
        return isDeepStrictEqual(
          actual.map(({ days, at, action }) => ({ days, at, action })),
          rules,
        );
      });
    await openView(page, "Schedule");
    await button(page, "Add rule").tap();
    await field(page, "Time").fill("08:30");
    for (const name of ["Sat", "Sun", "Preset", "Choose a preset", "Morning", "Save"]) {
      await button(dialog(page), name).tap();
    }
    const when = { days: ["mon", "tue", "wed", "thu", "fri"], at: "08:30" };
    await rulesBecome([{ ...when, action: { type: "preset", preset: "Morning" } }]);

    await page.getByText("Monday to Friday").tap();
    for (const name of ["Blackout", "Save"]) await button(dialog(page), name).tap();
    await rulesBecome([{ ...when, action: { type: "blackout" } }]);
    await button(page, "Remove").tap();
    await rulesBecome([]);
  });
});
