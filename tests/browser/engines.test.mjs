import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isNear } from "../support/picture.mjs";
import { scratch, until } from "../support/program.mjs";
import { firefox, webkit } from "./engines.mjs";
import { flatInputs, mainLayer, paramBecomes, png, serveFlat, shader } from "./panel.mjs";

const labelled = (label, tag = "*") => `//${tag}[@aria-label="${label}"]`;
const button = (text, within = "") => `${within}//button[normalize-space()="${text}"]`;

function middleOfPreview() {
  const canvas = document.querySelector("canvas");
  const context = document.createElement("canvas").getContext("2d");
  if (canvas)
    context.drawImage(canvas, -Math.floor(canvas.width / 2), -Math.floor(canvas.height / 2));
  return [...context.getImageData(0, 0, 1, 1).data];
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKitGTK: webkit })) {
  test(`in ${name}: sign in, choose an effect, steer it, save it, add a logo and recall`, async (t) => {
    const token = "the-owners-token-0123456789";
    const files = { "lagoon.fs": shader(flatInputs, "vec4(0.0, 0.0, level, 1.0)") };
    const [server, browser] = [await serveFlat(t, { token, files }), await start(t)];
    const shows = (color) =>
      until(
        async () => isNear(await browser.evaluate(middleOfPreview), [...color, 255], 8),
        `the preview to show ${color}`,
      );

    await browser.goto(server.url);
    await browser.enter("//input[@type='password']", token);
    await shows([255, 0, 0]);
    await browser.enter(labelled("Search effects"), "lagoon");
    await browser.click(labelled("Lagoon", "button"));
    await shows([0, 0, 255]);

    await browser.drag(labelled("Level", "input"), -200);
    await paramBecomes(server, "level", 0);
    await browser.enter(labelled("Level value"), "0,5");
    await shows([0, 0, 128]);
    await browser.click(button("Presets", "//nav"));
    await browser.click(labelled("Save a preset"));
    await browser.enter("//dialog//input", "Dusk");
    await browser.find(labelled("Dusk", "button"));

    const logo = join(scratch(), "logo.png");
    writeFileSync(logo, png("logo", [0, 255, 0]).buffer);
    await browser.click(button("Media", "//nav"));
    await browser.upload(`${labelled("Media", "section")}//input[@type='file']`, logo);
    await browser.click(button("New layer"));
    await shows([0, 255, 0]);

    // A new page still has the token.
    await browser.goto(`${server.url}/?again#presets`);
    await browser.click(labelled("Dusk", "button"));
    await shows([0, 0, 128]);
    assert.equal((await mainLayer(server)).effect, "lagoon");
  });
}
