import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1100, height: 700 } };
export const phone = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

/** The first of these programs that is installed. */
export function onPath(...names) {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on the PATH: see scripts/packages.txt`);
  return found;
}

export function launch() {
  const executablePath = onPath("chromium", "chromium-browser");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}
