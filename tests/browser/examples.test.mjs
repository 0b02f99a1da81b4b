import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { phone } from "./chromium.mjs";
import { button, field, openView, useBrowser } from "./panel.mjs";

describe("the examples", () => {
  const open = useBrowser();

  test("on a phone, one tap shows an example and one tap copies it", async (t) => {
    const server = await serve(t);
    const page = await open(t, server.url, phone);
    await openView(page, "Presets");
    await field(page, "Search presets").fill("welcome");
    const example = button(page, "The example Welcome");
    await example.locator("img").waitFor();

    await example.tap();
    const effects = async (path) =>
      `${(await server.get(path)).layers.map(({ effect }) => effect)}`;
    await until(async () => (await effects("/show")) === (await effects("/examples/Welcome")));
    assert.deepEqual(await server.get("/presets"), []);

    await button(page, "Copy Welcome to your presets").tap();
    await button(page, "Welcome").locator("img").waitFor();
    assert.deepEqual(await server.get("/presets/Welcome"), await server.get("/examples/Welcome"));
  });

  test("with --demo, the Playlist view opens on them", async (t) => {
    const page = await open(t, (await serve(t, { args: ["--demo"] })).url, phone);
    await openView(page, "Playlist");
    await until(async () => (await field(page, "Which playlist").inputValue()) === "Examples");
  });
});
