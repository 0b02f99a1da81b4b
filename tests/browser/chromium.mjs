import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1100, height: 700 } };
export const phone = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

/** Starts the Chromium that is on the PATH. */
export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error("chromium is not on the PATH: apt install chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}
