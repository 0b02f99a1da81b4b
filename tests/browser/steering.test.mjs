import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { assertNear, decodePng } from "../support/picture.mjs";
import { execute, until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  enter,
  field,
  fieldShows,
  group,
  mainLayer,
  openView,
  paramBecomes,
  placeIn,
  preview,
  previewShows,
  serveFlat,
  serveStill,
  slider,
  useBrowser,
} from "./panel.mjs";

const atRest = { rotation: [0, 0, 0, 1], distance: 3 };
/** Dragging a tenth of a 16:9 picture is 128 of its 1280 pixels, and so 1.28 radians about y. */
const turnedByATenth = [0, Math.sin(0.64), 0, Math.cos(0.64)];

describe("steering", () => {
  const open = useBrowser();

  test("a mouse changes a slider, turns and zooms the scene, switches effect and picks", async (t) => {
    const server = await serveStill(t, "galaxy", atRest);
    const page = await open(t, server.url);
    const arms = await placeIn(slider(page, "Arms"), 0.99, 0.5);
    await page.mouse.click(arms.x, arms.y);
    await paramBecomes(server, "arms", 8);

    const [from, to] = [
      await placeIn(preview(page), 0.4, 0.5),
      await placeIn(preview(page), 0.5, 0.5),
    ];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 5 });
    await page.mouse.up();
    await paramBecomes(server, "rotation", turnedByATenth, 0.01);
    await page.mouse.wheel(0, -100);
    await paramBecomes(server, "distance", 3 / 1.1, 1e-6);

    await button(page, "Picking").click();
    await field(page, "Selected value").waitFor();
    await server.patch("/layers/main", { params: { count: 1 } });
    const { object } = await server.get("/pick?x=0.5&y=0.5");
    assert.ok(object > 0);
    await preview(page).click();
    await fieldShows(page, "Selected value", String(object));
  });

  test("on a phone one finger turns the scene, two zoom it, and nothing overflows", async (t) => {
    const server = await serveStill(t, "galaxy", atRest);
    const page = await open(t, server.url, phone);
    await slider(page, "Arms").waitFor();
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, ...across) => {
      const touchPoints = await Promise.all(across.map((x) => placeIn(preview(page), x, 0.5)));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0.4);
    await touch("touchMove", 0.5);
    await touch("touchEnd");
    await paramBecomes(server, "rotation", turnedByATenth, 0.01);
    await touch("touchStart", 0.3, 0.7);
    await touch("touchMove", 0.2, 0.8);
    await touch("touchEnd");
    await paramBecomes(server, "distance", 2, 0.01);
    assertNear((await mainLayer(server)).params.rotation, turnedByATenth, 0.01, "the rotation");

    for (const view of ["Presets", "Layers", "Playlist", "Schedule", "Controls", "Effects"]) {
      await openView(page, view);
      const misfits = await page
        .locator("button:visible")
        .evaluateAll((buttons) =>
          buttons
            .filter(
              (one) => one.getBoundingClientRect().right > innerWidth || one.offsetHeight < 36,
            )
            .map((one) => one.outerHTML),
        );
      assert.deepEqual(misfits, [], view);
    }
    await button(page, "Plasma ball").tap();
    await openView(page, "Controls");
    await slider(page, "Tendrils").waitFor();
  });

  test("the keyboard alone reaches a slider, the preview and the gallery", async (t) => {
    const server = await serveStill(t, "galaxy", { ...atRest, arms: 3 });
    const page = await open(t, server.url);
    const tabTo = async (element, key = "Tab") => {
      for (let presses = 0; presses < 200; presses++) {
        if (await element.evaluate((one) => one === document.activeElement)) return;
        await page.keyboard.press(key);
      }
      assert.fail(`${key} never reached ${element}`);
    };
    await slider(page, "Arms").waitFor();
    await tabTo(preview(page));
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press("Shift+ArrowRight");
    await paramBecomes(server, "rotation", turnedByATenth, 0.01);
    await tabTo(slider(page, "Arms"));
    await page.keyboard.press("ArrowRight");
    await paramBecomes(server, "arms", 4);

    await page.keyboard.press("/");
    await page.keyboard.type("plasma-ball");
    await tabTo(button(page, "Fade time and transition"));
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await until(async () => (await mainLayer(server)).effect === "plasma-ball");
  });

  test("typed values reach the preview, a refusal shows by its control, and reset undoes", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await previewShows(page, [255, 0, 0]);
    await enter(page, "Tint value", "#0f0");
    await enter(page, "Level value", 0.5);
    await previewShows(page, [0, 128, 0]);

    await enter(page, "Level value", 7);
    assert.match(await group(page, "Level").getByRole("alert").innerText(), /from 0 to 1/);
    await fieldShows(page, "Level value", "0.5");
    await button(page, "Reset Level").click();
    await previewShows(page, [0, 255, 0]);
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  test("brightness, speed, pause, blackout and the screenshot act on the output", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    const saved = page.waitForEvent("download");
    await button(page, "Save a screenshot").click();
    const picture = decodePng(readFileSync(await (await saved).path()));
    assert.deepEqual([picture.width, picture.at(0, 0)], [160, [255, 0, 0, 255]]);

    await enter(page, "Output brightness value", 50);
    await previewShows(page, [128, 0, 0]);
    await enter(page, "Output speed value", 200);
    await button(page, "Pause").click();
    await button(page, "Blackout").click();
    await previewShows(page, [0, 0, 0]);
    const { speed, paused, blackout } = await server.get("/output");
    assert.deepEqual({ speed, paused, blackout }, { speed: 2, paused: true, blackout: true });
  });

  test("a bad Life rule stays to be corrected, and the plugin's report shows by its value", async (t) => {
    const server = await serveStill(t, "life");
    const page = await open(t, server.url);
    const [rule, pattern] = ["Rule", "Pattern"].map((name) => group(page, name));
    await enter(rule, "Rule", "B3/S2x");
    await rule.getByRole("alert").waitFor();
    await fieldShows(rule, "Rule", "B3/S2x");
    assert.equal((await mainLayer(server)).params.rule, "B3/S23");
    await enter(rule, "Rule", "B36/S23");
    await paramBecomes(server, "rule", "B36/S23");
    await rule.getByRole("alert").waitFor({ state: "detached" });

    await enter(pattern, "Pattern", "500o!");
    await pattern.getByText("only the middle").waitFor();
    await button(page, "Reset Pattern").click();
    await pattern.getByText("only the middle").waitFor({ state: "detached" });
  });

  test("the copied curl command survives a shell, also without navigator.clipboard", async (t) => {
    const pattern = '#C it\'s "$HOME" `id` \\ é\nbo$2bo$3o!';
    const server = await serveStill(t, "life", { pattern });
    const page = await open(t, server.url);
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await button(page, "Copy as curl").click();
    await field(page, "Search effects").press("Control+v");
    const command = await field(page, "Search effects").inputValue();

    await server.patch("/layers/main", { params: { pattern: null } });
    const { status, stderr } = await execute("sh", ["-c", command], { env: { no_proxy: "*" } });
    assert.equal(status, 0, stderr);
    assert.equal((await mainLayer(server)).params.pattern, pattern);
  });
});
