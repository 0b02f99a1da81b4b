import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { rendererPid } from "../support/processes.mjs";
import { until } from "../support/program.mjs";
import {
  button,
  dialog,
  dropOn,
  enter,
  field,
  fileInput,
  flatColor,
  flatInputs,
  group,
  mainLayer,
  openView,
  paramBecomes,
  placeIn,
  png,
  previewShows,
  region,
  serveFlat,
  serveStill,
  shader,
  toggle,
  useBrowser,
} from "./panel.mjs";

describe("effects and images", () => {
  const open = useBrowser();

  test("a saved shader's new parameters appear and work, and a broken save is explained", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await enter(page, "Level value", 0.5);
    const inputs = [
      ...flatInputs,
      { NAME: "green", LABEL: "<b>Green</b>", TYPE: "bool", DEFAULT: false },
      { NAME: "blue", LABEL: "Blue", TYPE: "long", VALUES: [0, 1], LABELS: ["None", "Full"] },
      { NAME: "spot", LABEL: "Spot", TYPE: "point2D", DEFAULT: [0, 0], MIN: [0, 0], MAX: [4, 8] },
    ];
    const save = (color) => writeFileSync(join(server.folder, "flat.fs"), shader(inputs, color));
    save(`${flatColor} + vec4(0.0, float(green), float(blue), 0.0)`);
    await toggle(page, "<b>Green</b>").click();
    await button(group(page, "Blue"), "Full").click();
    await previewShows(page, [128, 255, 255]);
    const spot = await placeIn(group(page, "Spot").locator(".control-pad > svg"), 0.25, 0.25);
    await page.mouse.click(spot.x, spot.y);
    await paramBecomes(server, "spot", [1, 6], 0.1);

    save("no_such_name");
    await region(page, "Controls")
      .getByText(/no_such_name/)
      .waitFor();
    await previewShows(page, [128, 255, 255]);
    assert.equal(await page.locator("b").count(), 0);
  });

  test("a failed effect gives its reason, and can be tried again", async (t) => {
    const server = await serveFlat(t, { files: { "broken.fs": shader([], "no_such_name") } });
    await server.request("POST", "/effects/broken/reload");
    const page = await open(t, server.url);
    await field(page, "Kind of effect").selectOption("Problems");
    const tile = field(page, "Effects").getByRole("listitem");
    await tile.getByText(/no_such_name/).click();
    assert.equal(await tile.count(), 1);
    const retried = page.waitForResponse(/broken\/reload$/);
    await button(dialog(page), "Retry").click();
    await retried;

    writeFileSync(join(server.folder, "broken.fs"), shader([], "vec4(1.0)"));
    await dialog(page).waitFor({ state: "detached" });
  });

  test("a long gallery holds few tiles, asks for two thumbnails at once, and is searched", async (t) => {
    const files = {
      "zz 100% é+&.fs": shader([], "vec4(0.0, 0.0, 1.0, 1.0)", { CATEGORIES: ["Café"] }),
    };
    for (let number = 0; number < 300; number++)
      files[`many-${number}.fs`] = shader([], "vec4(1.0)");
    const server = await serveFlat(t, { files });
    const page = await open(t, "about:blank");
    const asked = [];
    await page.route("**/thumbnail.jpg*", (route) => asked.push(route));
    await page.goto(server.url);
    await previewShows(page, [255, 0, 0]);
    await until(() => asked.length >= 2);
    const tiles = field(page, "Effects").getByRole("listitem");
    assert.ok((await tiles.count()) < 40);
    await page.locator(".tiles").evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
    await tiles
      .getByText(/many.1\d\d/i)
      .first()
      .waitFor();
    assert.equal(asked.length, 2);

    await field(page, "Search effects").fill("CAFE");
    await tiles.getByText("100% é+&").click();
    await previewShows(page, [0, 0, 255]);
    assert.equal(await tiles.count(), 1);
  });

  test("a picture is uploaded, dropped, refused with the reason, and deleted once unused", async (t) => {
    const input = { NAME: "photo", LABEL: "Photo", TYPE: "image" };
    const files = { "frame.fs": shader([input], "IMG_THIS_NORM_PIXEL(photo)") };
    const server = await serveFlat(t, { files });
    await server.patch("/layers/main", { effect: "frame" });
    const page = await open(t, server.url);
    const name = "<i>été 100% + more & #1?";
    await fileInput(group(page, "Photo")).setInputFiles(png(`${name}.png`, [0, 255, 0]));
    await previewShows(page, [0, 255, 0]);
    assert.equal((await mainLayer(server)).params.photo, name);

    await button(page, "Choose Photo").click();
    await button(dialog(page), name).locator("img").waitFor();
    const whole = png("cut.png", [1, 2, 3]);
    await fileInput(dialog(page)).setInputFiles({ ...whole, buffer: whole.buffer.subarray(0, 50) });
    assert.match(await dialog(page).getByRole("alert").innerText(), /PNG|truncated|cut/i);
    await button(page, `Delete ${name}`).click();
    await button(dialog(page), "Delete").click();
    await dialog(page).getByRole("alert").getByText(/main/).waitFor();
    await button(dialog(page), "Cancel").click();
    await button(dialog(page), "The layers below").click();
    await paramBecomes(server, "photo", "@below");

    await dropOn(button(page, "Choose Photo"), [png(`${name}.png`, [0, 0, 255])]);
    await previewShows(page, [0, 0, 255]);
    assert.equal((await mainLayer(server)).params.photo, `${name} 2`);
    assert.equal(await region(page, "Uploads").count(), 0);

    await button(page, "Choose Photo").click();
    await button(page, `Delete ${name}`).click();
    await button(dialog(page), "Delete").click();
    await button(page, name).waitFor({ state: "detached" });
    assert.equal(await page.locator("i").count(), 0);
  });

  test("six faces chosen together become an environment, and five are refused", async (t) => {
    const server = await serveStill(t, "refraction", {
      ior: 1,
      fresnel: 0,
      dispersion: 0,
      rotation: [0, 0, 0, 1],
      spin: null,
    });
    const page = await open(t, server.url);
    const faces = ["right", "left", "top", "bottom", "front", "back"].map((face) =>
      png(`old harbour_${face}.png`, face === "front" ? [255, 0, 255] : [0, 0, 0], [32, 32]),
    );
    const control = group(page, "Environment");
    await fileInput(control).setInputFiles(faces.slice(1));
    await control.getByRole("alert").waitFor();
    await fileInput(control).setInputFiles(faces);
    await paramBecomes(server, "environment", "old harbour");
    await previewShows(page, [255, 0, 255]);
  });

  test("the health view names the GL device, and counts a restart of the renderer", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await previewShows(page, [255, 0, 0]);
    await openView(page, "Health");
    const { renderer } = await server.get("/status");
    await region(page, "Health").getByRole("definition").getByText(renderer.gl).waitFor();
    assert.equal(
      await page.getByRole("status").getByText("Software rendering").count(),
      Number(renderer.software),
    );
    process.kill(await rendererPid(server), "SIGKILL");
    await page.locator("dt:text('Restarts') + dd:text-is('1')").waitFor();
    await field(page, "Log")
      .getByText(/renderer/)
      .first()
      .waitFor();
  });
});
