// How quick the panel feels, in a Chromium that shares the machine with the server.

import { setTimeout as sleep } from "node:timers/promises";
import { desktop, launch } from "../browser/chromium.mjs";
import { dataWithManyPresets, manyShaders } from "./collections.mjs";
import { interleaved, median, milliseconds, row, withServer } from "./measuring.mjs";

export async function withPage(use) {
  const browser = await launch();
  try {
    return await use(await browser.newPage(desktop));
  } finally {
    await browser.close();
  }
}

/** In the page: from the next key to the first preview whose middle is as lit as asked. */
export function timeToPreview(lit) {
  const middle = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const { prototype } = ImageBitmapRenderingContext;
  const show = prototype.transferFromImageBitmap;
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), {
    once: true,
    capture: true,
  });
  window.timed = new Promise((resolve) => {
    prototype.transferFromImageBitmap = function (picture) {
      middle.drawImage(picture, -picture.width >> 1, -picture.height >> 1);
      show.call(this, picture);
      if (middle.getImageData(0, 0, 1, 1).data[0] > 128 !== lit) return;
      prototype.transferFromImageBitmap = show;
      resolve(performance.now() - pressed);
    };
  });
}

export async function* slide() {
  const value = await withServer({ effect: "galaxy" }, (server) =>
    withPage(async (page) => {
      await page.goto(server.url);
      await page.locator(".transport").getByRole("slider", { name: "Brightness" }).focus();
      // The thumbnails are drawn meanwhile.
      await sleep(5000);
      const times = [];
      for (let lit = false; times.length < 40; lit = !lit) {
        await page.evaluate(timeToPreview, lit);
        await page.keyboard.press(lit ? "End" : "Home");
        times.push(await page.evaluate(() => window.timed));
        await sleep(100 + ((times.length * 7) % 33));
      }
      return median(times);
    }),
  );
  yield row("a slider to the galaxy's preview in Chromium", { value, unit: "ms", atMost: 100 });
}

export async function* browse() {
  const options = { files: manyShaders(), data: dataWithManyPresets() };
  const times = await withServer(options, (server) =>
    withPage((page) => {
      const timed = (action, list, text) => () =>
        milliseconds(async () => {
          await action();
          await page.waitForFunction(
            ([list, text]) =>
              document.querySelector(`[aria-label="${list}"] .tiles`)?.textContent.includes(text),
            [list, text],
          );
        });
      const press = (name) => page.getByRole("button", { name, exact: true }).click();
      const open = async () => {
        await page.goto(server.url);
        await press("Effects");
      };
      return interleaved(
        5,
        timed(open, "Effects", "Galaxy"),
        timed(() => page.getByLabel("Search effects").fill("s1234"), "Effects", "1234"),
        timed(() => press("Presets"), "Presets", "1"),
        // The gallery remembers its search.
        () => press("Effects").then(() => page.getByLabel("Search effects").fill("")),
      );
    }),
  );
  const whats = ["opening the panel with 2,000 effects", "searching them", "showing 1,000 presets"];
  for (const [index, atMost] of [1000, 200, 300].entries()) {
    yield row(whats[index], { value: times[index], unit: "ms", atMost });
  }
}
