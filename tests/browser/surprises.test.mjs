// The display changes only when somebody means it to.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNear, encodePng } from "../support/picture.mjs";
import { execute, until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  enter,
  field,
  fieldShows,
  fileInput,
  flatColor,
  flatInputs,
  group,
  mainLayer,
  openView,
  paramBecomes,
  placeIn,
  png,
  preview,
  serveFlat,
  serveStill,
  shader,
  slider,
  touchScreen,
  useBrowser,
} from "./panel.mjs";

const by = (from, x, y) => [from, { x: from.x + x, y: from.y + y }];
const photo = { NAME: "photo", LABEL: "Photo", TYPE: "image" };
const frame = shader([photo], "IMG_THIS_NORM_PIXEL(photo)");

/** Keeps the page's uploads back until the function that it gives is called. */
async function holdUploads(page) {
  const held = [];
  await page.route(/images\/[^/]*\?keep/, (route) => held.push(route));
  return async () => (await until(() => held.shift(), "an upload")).continue();
}

describe("nothing changes unasked", () => {
  const open = useBrowser();

  test("a scroll that starts on a slider or a pad sets nothing, and a tap or a drag does", async (t) => {
    const spot = {
      NAME: "spot",
      LABEL: "Spot",
      TYPE: "point2D",
      DEFAULT: [0, 0],
      MIN: [0, 0],
      MAX: [1, 1],
    };
    const others = [..."abcdefgh"].map((NAME) => ({ ...flatInputs[0], NAME, LABEL: NAME }));
    const files = { "flat.fs": shader([flatInputs[0], spot, flatInputs[1], ...others], flatColor) };
    const server = await serveFlat(t, { files });
    const page = await open(t, server.url, phone);
    const swipe = await touchScreen(page);
    const [level, pad] = [slider(page, "Level"), group(page, "Spot").locator(".control-pad > svg")];
    const sent = [];
    page.on("request", (request) => request.method() === "PATCH" && sent.push(request.postData()));

    for (const control of [level, pad]) {
      await page.reload();
      await swipe(by(await placeIn(control, 0.3, 0.5), 6, -70));
      await until(
        () => page.locator(".pane-body").evaluate((list) => list.scrollTop > 0),
        "a scroll",
      );
    }
    assert.equal(await level.inputValue(), "1");
    assert.deepEqual(sent, []);

    await page.reload();
    await level.tap();
    await paramBecomes(server, "level", 0.5, 0.01);
    await swipe([await placeIn(level, 0.5, 0.5), await placeIn(level, 0, 0.5)]);
    await paramBecomes(server, "level", 0);
    await swipe([await placeIn(pad, 0.25, 0.5), await placeIn(pad, 0.75, 0.25)]);
    await paramBecomes(server, "spot", [0.75, 0.75], 0.02);
  });

  test("a tap that drifts selects the cube, and turns nothing", async (t) => {
    const server = await serveStill(t, "picking", { count: 1 });
    const { rotation } = (await mainLayer(server)).params;
    const { object } = await server.get("/pick?x=0.5&y=0.5");
    const page = await open(t, server.url, phone);
    await slider(page, "Count").or(field(page, "Selected value")).first().waitFor();
    await (
      await touchScreen(page)
    )(by(await placeIn(preview(page), 0.5, 0.5), 6, 4));
    assert.ok(object > 0);
    await fieldShows(page, "Selected value", String(object));
    assertNear((await mainLayer(server)).params.rotation, rotation, 0, "the rotation");
  });

  test("what is pressed while the server is stalled is refused, and never made later", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await openView(page, "Health");
    await page.getByText("Running").waitFor();
    const sent = page.waitForRequest("**/output");
    process.kill(server.pid, "SIGSTOP");
    try {
      await button(page, "Pause").click();
      const expires = Number((await sent).headers()["x-vitrine-expires"]);
      const pressed = Date.now();
      assert.ok(expires > 0);
      await page.getByText("No connection to the server").waitFor();
      assert.equal(await page.getByText("Running").count(), 0);
      await button(page, "Blackout").click();
      await field(page, "Messages").getByText("Not done: the server cannot be reached").waitFor();
      await until(() => Date.now() - pressed > 6100, "the change's six seconds to pass");
    } finally {
      process.kill(server.pid, "SIGCONT");
    }
    assert.equal((await (await sent).response()).status(), 503);
    await page.getByText("Running").waitFor();
    const { paused, blackout } = await server.get("/output");
    assert.deepEqual({ paused, blackout }, { paused: false, blackout: false });

    await button(page, "Blackout").click();
    await until(async () => (await server.get("/output")).blackout);
    await until(async () => (await field(page, "Messages").innerText()) === "", "refusals to go");
  });

  test("numbers are read as people type them, and refused in the field's own unit", async (t) => {
    const wide = { NAME: "wide", LABEL: "Wide", TYPE: "float", DEFAULT: 0, MIN: -1e6, MAX: 1e6 };
    const server = await serveFlat(t, { files: { "flat.fs": shader([wide], "vec4(wide)") } });
    const page = await open(t, server.url, { ...phone, locale: "en-GB" });
    const typed = {
      "1,5": 1.5,
      "15,000": 15_000,
      "0,125": 0.125,
      "1.234,5": 1234.5,
      "−2 500": -2500,
      "1e3": 1000,
      "１２": 12,
    };
    for (const [text, number] of Object.entries(typed)) {
      await enter(page, "Wide value", text);
      await paramBecomes(server, "wide", number);
    }
    await enter(page, "Wide value", "1,2,3");
    await page.getByRole("alert").getByText("Enter a number").waitFor();
    await button(page, "Brightness, speed and recording").click();
    await enter(page, "Output brightness value", 150);
    await page.getByText("Enter a number from 0% to 100%.").waitFor();
    await enter(page, "Output brightness value", "50 %");
    await until(async () => (await server.get("/output")).brightness === 0.5);
    assert.equal(await page.getByText("from 0% to 100%").count(), 0);
    assert.equal((await mainLayer(server)).params.wide, 12);

    const german = await open(t, server.url, { ...phone, locale: "de-DE" });
    await enter(german, "Wide value", "15,250");
    await paramBecomes(server, "wide", 15.25);
  });

  test("an upload never lands on another effect, and its failure is told in any view", async (t) => {
    const server = await serveFlat(t, { files: { "one.fs": frame, "other.fs": frame } });
    await server.patch("/layers/main", { effect: "one" });
    const page = await open(t, server.url);
    const release = await holdUploads(page);
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await fileInput(group(page, "Photo")).setInputFiles(png("late.png", [0, 255, 0]));
    await page.evaluate(setHidden, true);
    const before = (await server.patch("/layers/main", { effect: "other" })).params.photo;
    await release();
    await page.getByText("Uploaded “late”").waitFor();
    assert.equal((await mainLayer(server)).params.photo, before);
    await page.evaluate(setHidden, false);

    await page.getByRole("heading", { name: "Other" }).waitFor();
    await fileInput(group(page, "Photo")).setInputFiles({
      ...png("bad.png", [0, 0, 0]),
      buffer: Buffer.from("no picture"),
    });
    await openView(page, "Layers");
    await release();
    await page.getByText("“bad” was not uploaded").waitFor();
  });

  test("two uploads of one name at once are both kept, and a thumbnail shows all of one", async (t) => {
    const server = await serveFlat(t);
    const banded = encodePng(40, 120, (x, y) => (y < 20 ? [255, 0, 0] : [0, 0, 255]));
    const files = [{ ...png("logo.png", [0, 0, 0]), buffer: banded }, png("logo.png", [0, 255, 0])];
    const releases = [];
    let page;
    for (const file of files) {
      page = await open(t, `${server.url}/#media`);
      releases.push(await holdUploads(page));
      await fileInput(page).setInputFiles(file);
    }
    await Promise.all(releases.map((release) => release()));
    const own = await until(async () => {
      const all = (await server.get("/images")).filter(({ builtin }) => !builtin);
      return all.length === 2 && all;
    }, "two images");
    assert.deepEqual(
      own.map(({ name }) => name),
      ["logo", "logo 2"],
    );

    const { name } = own.find(({ height }) => height === 120);
    const { bytes } = await server.request("GET", `/images/${name}/thumbnail.jpg`);
    const format = "%w %h %[fx:round(p{30,5}.r)]";
    const { stdout } = await execute("convert", ["-", "-format", format, "info:"], {
      input: bytes,
    });
    assert.equal(stdout.toString(), "60 180 1");
    const shown = button(page, name).locator("img");
    assert.equal(await shown.evaluate((image) => getComputedStyle(image).objectFit), "contain");
  });
});
