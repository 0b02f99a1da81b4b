#!/usr/bin/env node
// Photographs the panel of the built program: node docs/pictures/panel.mjs

import { join } from "node:path";
import { launch, phone } from "../../tests/browser/chromium.mjs";
import { root } from "../../tests/support/program.mjs";
import { serve } from "../../tests/support/server.mjs";

const pictures = {
  "panel-desktop.jpg": {
    effect: "galaxy",
    device: { viewport: { width: 1440, height: 900 } },
  },
  "panel-phone.jpg": {
    effect: "plasma-ball",
    device: { ...phone, deviceScaleFactor: 1.5 },
  },
};

/** Whether the picture and every thumbnail in sight have arrived, and the renderer rests. */
function isComplete() {
  const inSight = (element) => element.getBoundingClientRect().top < innerHeight;
  const thumbnails = [...document.querySelectorAll(".thumbnail")].filter(inSight);
  const preview = new OffscreenCanvas(1, 1).getContext("2d");
  preview.drawImage(document.querySelector("canvas"), 0, 0);
  const drawn = preview.getImageData(0, 0, 1, 1).data[3] > 0;
  const rests = document.querySelector(".frame-rate.idle");
  return drawn && rests && thumbnails.every((one) => one.firstChild);
}

const server = await serve(null, { size: [1280, 720] });
const browser = await launch();
try {
  // Paused, the pictures are the same on a slow machine as on a fast one.
  await server.patch("/output", { paused: true, time: 12 });
  for (const [name, { effect, device }] of Object.entries(pictures)) {
    await server.patch("/layers/main", { effect });
    await server.screenshot({ width: 160 });
    const page = await browser.newPage(device);
    await page.goto(server.url);
    await page.locator(".control").first().waitFor();
    await page.waitForFunction(isComplete, null, { timeout: 120_000, polling: 200 });
    await page.screenshot({ path: join(root, "docs/pictures", name), quality: 85 });
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
