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

/** Whether every thumbnail in sight has arrived, and the frame rate has settled. */
function isComplete() {
  const inSight = (element) => element.getBoundingClientRect().top < innerHeight;
  const thumbnails = [...document.querySelectorAll(".thumbnail")].filter(inSight);
  return thumbnails.every((one) => one.firstChild) && document.querySelector(".frame-rate.good");
}

const server = await serve(null, { size: [1280, 720], args: ["--fps", 60] });
const browser = await launch();
try {
  for (const [name, { effect, device }] of Object.entries(pictures)) {
    await server.patch("/layers/main", { effect });
    await server.screenshot({ width: 160 });
    const page = await browser.newPage(device);
    await page.goto(server.url);
    await page.locator(".control").first().waitFor();
    await page.waitForResponse(/screenshot\.jpg.*after/);
    await page.waitForFunction(isComplete, null, { timeout: 120_000, polling: 200 });
    await page.screenshot({ path: join(root, "docs/pictures", name), quality: 85 });
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
