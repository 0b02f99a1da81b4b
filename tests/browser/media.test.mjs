import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { clip } from "../media/clips.mjs";
import { assertNear, encodePng, isNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  colorIn,
  dialog,
  dropOn,
  enter,
  field,
  fileInput,
  group,
  layerBecomes,
  mainLayer,
  openView,
  paramBecomes,
  placeIn,
  png,
  preview,
  previewShows,
  region,
  serveFlat,
  shader,
  slider,
  toggle,
  touchScreen,
  useBrowser,
} from "./panel.mjs";

const [red, green, blue] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const uploads = (page) => region(page, "Uploads");
const blueFilm = (seconds) =>
  clip("film.mp4", { seconds, source: "color=0x0000ff:size=64x36:rate=10" });
/** Green in the middle, and grain like a camera's on each side. */
const grainy = shader(
  [],
  `abs(isf_FragNormCoord.x - 0.5) < 0.1 ? vec4(0.0, 1.0, 0.0, 1.0)
     : vec4(vec3(fract(sin(dot(gl_FragCoord.xy, vec2(12.9, 78.2)) + TIME) * 43758.5)), 1.0)`,
);
const topLayer = async (server) => (await server.get("/show")).layers.at(-1);

async function chooseFiles(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Upload files").click();
  await (await chooser).setFiles(files);
}

describe("the user's own media", () => {
  const open = useBrowser();

  test("a museum's screen is built from a phone", async (t) => {
    const server = await serve(t, { args: ["--effect", "galaxy", "--fps", 10] });
    const page = await open(t, server.url, phone);
    const swipe = await touchScreen(page);
    const pin = () => button(page, "Pin through every preset").tap();
    await openView(page, "Presets");
    await button(page, "Save a preset").tap();
    await button(dialog(page), "Save").tap();
    await button(page, "More for Galaxy").tap();
    await button(dialog(page), "Add to playlist").tap();

    await openView(page, "Media");
    await chooseFiles(page, png("logo.png", green, [32, 32]));
    await button(uploads(page), "New layer").tap();
    await field(page, "Place of logo").waitFor();
    await swipe([await placeIn(preview(page), 0.5, 0.5), await placeIn(preview(page), 0.91, 0.16)]);
    await pin();
    const width = (0.3 * 9) / 16;
    const logo = await topLayer(server);
    await layerBecomes(server, logo.id, { rect: [1 - width, 0, width, 0.3], pinned: true }, 1e-4);

    await button(page, "Add text").tap();
    await field(group(page, "Text"), "Text").fill("Hall of Stars");
    await button(page, "Add the time").tap();
    await pin();
    await button(page, "Done").tap();

    await openView(page, "Media");
    await chooseFiles(page, blueFilm(2));
    await button(uploads(page), "Dismiss").tap();
    await button(page, "film").tap();
    await button(dialog(page), "Add to playlist").tap();
    await openView(page, "Playlist");
    await field(page, "film").getByText("To the video's end").waitFor();
    await field(page, "Galaxy").getByText("30 s").tap();
    await enter(page, "Fade in", 0);
    await enter(page, "Show for", 1);
    await button(page, "Play").tap();

    const lit = (picture, y) =>
      [...Array(picture.width).keys()].some((x) => picture.at(x, y)[0] > 150);
    const withFilm = await until(async () => {
      const picture = await server.screenshot();
      return picture.at(5, 5)[2] > 245 && picture;
    }, "the film");
    assertNear(withFilm.at(150, 10).slice(0, 3), green, 2, "the logo");
    assert.ok(lit(withFilm, 74) && !lit(withFilm, 55), "the title lies low in the picture");
    await until(async () => (await mainLayer(server)).effect === "galaxy", "the galaxy to return");
    const { layers } = await server.get("/show");
    assert.deepEqual(
      layers.slice(1).map(({ params }) => params.image ?? params.text),
      ["logo", "Hall of Stars {clock:%H:%M}"],
    );
  });

  test("a tap counts straight after a quick drag of a layer, the scene or a slider", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url, phone);
    const screen = await page.context().newCDPSession(page);
    async function flick(element) {
      const [{ x, y }, start] = [await placeIn(element, 0.3, 0.5), Date.now() / 1000];
      const touch = (type, step, touchPoints = [{ x: x + 30 * step, y }]) =>
        screen.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: start + step / 60,
        });
      await touch("touchStart", 0);
      for (const step of [1, 2, 3, 4, 5]) await touch("touchMove", step);
      await touch("touchEnd", 5, []);
    }
    await previewShows(page, red);
    for (const element of [preview(page), slider(page, "Level")]) {
      await server.patch("/layers/main", { params: { tint: "#00ff00" } });
      await flick(element);
      await button(page, "Reset Tint").tap();
      await paramBecomes(server, "tint", [1, 0, 0, 1]);
    }
    await openView(page, "Media");
    await button(page, "Add text").tap();
    await flick(page.getByLabel(/^Place of/));
    await button(page, "Pin through every preset").tap();
    await until(async () => (await topLayer(server)).pinned, "the pin");
  });

  test("a file dropped anywhere is one press from the screen, and a bad one stops no other", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    const bad = { name: "notes.png", buffer: Buffer.from("not a picture") };
    await dropOn(preview(page), [bad, png("<b>wide.png", green, [64, 16])]);
    await uploads(page)
      .getByRole("alert")
      .getByText(/^notes\.png: \w/)
      .waitFor();
    await button(uploads(page), "New layer").click();
    await previewShows(page, green);
    await previewShows(page, red, [0.5, 0.2]);
    const [, , width, height] = (await topLayer(server)).rect;
    assertNear((width * 160) / (height * 90), 4, 0.001);

    await dropOn(button(page, "Schedule"), [png("<b>wide.png", blue, [32, 18])]);
    await button(uploads(page), "Background").click();
    await previewShows(page, blue, [0.5, 0.2]);
    assert.equal((await mainLayer(server)).params.image, "<b>wide 2");
    assert.equal(await page.locator("b").count(), 0);
  });

  test("an upload shows its progress in every view, and can be stopped", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await openView(page, "Media");
    const link = await page.context().newCDPSession(page);
    await link.send("Network.enable");
    await link.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput: 200_000,
    });
    const buffer = Buffer.concat([readFileSync(blueFilm(1)), Buffer.alloc(8e6)]);
    await chooseFiles(page, { name: "long.mp4", mimeType: "video/mp4", buffer });
    await openView(page, "Effects");
    await uploads(page)
      .getByText(/long\.mp4: [1-9]\d?%/)
      .waitFor();
    const stopped = page.waitForEvent("requestfailed", (request) => request.method() === "PUT");
    await button(page, "Stop uploading").click();
    await stopped;
    assert.equal((await server.request("GET", "/images/long")).status, 404);
  });

  test("twenty photos become a slide show, in the order of their names", async (t) => {
    const server = await serveFlat(t);
    await server.put("/presets/photo 3");
    await server.put("/playlist", { playing: false, entries: [{ preset: "photo 3" }] });
    const page = await open(t, server.url);
    const numbers = Array.from({ length: 20 }, (_, at) => at + 1);
    const photos = numbers.map((number) =>
      png(`photo ${number}.png`, number === 1 ? green : blue, [16, 9]),
    );
    await dropOn(preview(page), photos.reverse());
    await button(uploads(page), "Slide show").click();
    await enter(dialog(page), "Show each for", 600);
    await previewShows(page, green);
    const { entries, playing } = await server.get("/playlist");
    const shown = [];
    for (const { preset } of entries) {
      const [layer] = (await server.get(`/presets/${preset}`)).layers;
      shown.push(layer.params.image ?? layer.effect);
    }
    assert.deepEqual(shown, [...numbers.map((number) => `photo ${number}`), "flat"]);
    assert.deepEqual([playing, entries[0].seconds], [true, 600]);
    const thumbnail = field(page, "photo 1").locator("img");
    await until(async () => isNear(await colorIn(thumbnail), [...green, 255], 8), "its thumbnail");
    await button(page, "Next").click();
    await previewShows(page, blue);
  });

  test("a video has a length, a volume and a loop, and a photo is warned of as a cross only", async (t) => {
    const server = await serveFlat(t);
    await server.put("/images/film", readFileSync(blueFilm(1.5)));
    await server.patch("/layers/main", { effect: "picture" });
    const page = await open(t, server.url);
    await button(page, "Choose Image").click();
    assert.equal(await field(page, "Volume").count(), 0);
    await button(dialog(page), "film").getByText("1.5 s").click();
    await previewShows(page, blue);
    await enter(page, "Volume value", 25);
    await toggle(page, "Loop").click();
    await layerBecomes(server, "main", { volume: 0.25, loop: false });

    const { warning } = await server.put(
      "/images/photo",
      encodePng(64, 48, (x, y) => [x * 4, y * 5, (x * y) % 256]),
    );
    await server.patch("/layers/main", { params: { image: "photo" } });
    await button(page, "Choose Image").getByText("photo").waitFor();
    assert.equal(await page.getByText(warning).count(), 0);
    await server.patch("/layers/main", { effect: "reflection", params: { environment: "photo" } });
    await page.getByText(warning).waitFor();
  });

  test("a stream is added with its password, shown, seen to go offline, and deleted", async (t) => {
    const token = "the-other-one's-token";
    const other = await serveFlat(t, { token, size: [640, 360], files: { "flat.fs": grainy } });
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await openView(page, "Media");
    await button(page, "Add a stream").click();
    await field(page, "Address").fill(`${other.api}/stream.mjpg`);
    await field(page, "Password").fill(token);
    await enter(dialog(page), "Name", "hall");
    await button(page, "hall").click();
    await button(dialog(page), "Background").click();
    await previewShows(page, green);
    await button(page, "hall").getByText("live").waitFor();
    await other.stop();
    await button(page, "hall").getByText("offline").first().waitFor();

    await server.patch("/layers/main", { params: { image: null }, fade: 0 });
    await button(page, "hall").click();
    await button(dialog(page), "Delete").click();
    await button(dialog(page), "Delete").click();
    await button(page, "hall").waitFor({ state: "detached" });
    await button(page, "Guests' QR code").waitFor();
  });

  test("a text takes an installed font or an uploaded one", async (t) => {
    const server = await serveFlat(t);
    await server.patch("/layers/main", { effect: "text" });
    const page = await open(t, server.url);
    await button(page, "Choose Font").click();
    await button(dialog(page), "DejaVu Serif").click();
    await button(page, "Bold").click();
    await paramBecomes(server, "font", "DejaVu Serif Bold");
    await button(page, "Choose Font").click();
    await fileInput(dialog(page)).setInputFiles(png("house.ttf", red));
    await dialog(page).getByRole("alert").getByText(/font/).waitFor();
    await fileInput(dialog(page)).setInputFiles(
      "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    );
    await paramBecomes(server, "font", "DejaVuSansMono Bold");
  });

  test("a bundle takes a preset to another machine, and a plain preset says what it lacks", async (t) => {
    const home = await serveFlat(t);
    await home.put("/images/logo", png("", green).buffer);
    await home.patch("/layers/main", { effect: "picture", params: { image: "logo" } });
    await home.put("/presets/sign");
    const first = await open(t, home.url);
    await openView(first, "Presets");
    const exported = async (how) => {
      const download = first.waitForEvent("download");
      await button(first, "More for sign").click();
      await button(dialog(first), how).click();
      const file = await download;
      return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
    };
    const [plain, bundle] = [await exported("Export"), await exported("Export with its media")];

    const away = await serveFlat(t);
    const page = await open(t, away.url);
    await dropOn(preview(page), [plain]);
    await uploads(page)
      .getByText(/“sign” is incomplete.*logo/)
      .waitFor();
    await button(uploads(page), "Dismiss").click();
    await away.put("/images/logo", png("", blue).buffer);
    await dropOn(preview(page), [bundle]);
    await uploads(page)
      .getByRole("alert")
      .getByText(/^sign\.zip: .*logo/)
      .waitFor();

    await away.delete("/presets/sign");
    await away.delete("/images/logo");
    await openView(page, "Presets");
    await dropOn(preview(page), [bundle]);
    await page.getByText("Imported 1 preset.").waitFor();
    await button(page, "sign").click();
    await previewShows(page, green);
  });
});
