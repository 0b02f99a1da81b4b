// What the browser tests share: a browser for each file, and the panel in a user's words.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { encodePng, isNear } from "../support/picture.mjs";
import { scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { desktop, launch } from "./chromium.mjs";

/** Call inside a `describe`. Gives `open(t, url, device)`, whose pages must raise no error. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  return async (t, url, device = desktop) => {
    const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(url);
    return page;
  };
}

const byRole = (role) => (scope, name) => scope.getByRole(role, { name, exact: true });
export const button = byRole("button");
export const slider = byRole("slider");
export const toggle = byRole("switch");
export const group = byRole("group");
export const region = byRole("region");
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const dialog = (page) => page.getByRole("dialog").last();
export const preview = (page) => field(page, "Live preview");

/** By its tab, or through More if it has none. */
export async function openView(page, name) {
  const entry = (text) => button(page.getByRole("navigation"), text);
  await entry("More").waitFor();
  if ((await entry(name).count()) === 0) await entry("More").click();
  await entry(name).click();
}

export async function enter(scope, label, text) {
  await field(scope, label).fill(String(text));
  await field(scope, label).press("Enter");
}

export const fieldShows = (scope, label, text) =>
  until(async () => (await field(scope, label).inputValue()) === text, `${label} to show ${text}`);

/** The page's coordinates of a place in an element, given from 0 to 1. */
export async function placeIn(element, x, y) {
  await element.scrollIntoViewIfNeeded();
  const box = await element.boundingBox();
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

/** Gives a function that drags fingers, each from its first place in the page to its second. */
export async function touchScreen(page) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  return async (...fingers) => {
    const at = (share) =>
      fingers.map(([from, to]) => ({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    await touch("touchStart", at(0));
    for (const share of [0.5, 1]) await touch("touchMove", at(share));
    await touch("touchEnd", []);
  };
}

export const fileInput = (scope) => scope.locator("input[type=file]").first();

export const png = (name, color, [width, height] = [8, 8]) => ({
  name,
  mimeType: "image/png",
  buffer: encodePng(width, height, () => color),
});

export async function dropOn(element, files) {
  const dataTransfer = await element.page().evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      for (const [bytes, name] of dropped)
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    files.map(({ buffer, name }) => [[...buffer], name]),
  );
  await element.dispatchEvent("drop", { dataTransfer });
}

/** The colour at a place in a canvas or an image, by default its middle. */
export const colorIn = (element, place = [0.5, 0.5]) =>
  element.evaluate((picture, [x, y]) => {
    const [width, height] = [
      picture.naturalWidth ?? picture.width,
      picture.naturalHeight ?? picture.height,
    ];
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(picture, -Math.floor(width * x), -Math.floor(height * y));
    return [...context.getImageData(0, 0, 1, 1).data];
  }, place);

/** Waits until a place in the preview has a colour, within JPEG's errors. */
export function previewShows(page, color, place) {
  const shows = async () => isNear(await colorIn(preview(page), place), [...color, 255], 8);
  return until(shows, `the preview to show ${color}`);
}

export const mainLayer = (server) => server.get("/layers/main");

export const layerBecomes = (server, id, fields, tolerance = 0) =>
  until(
    async () => {
      const layer = await server.get(`/layers/${id}`);
      return Object.entries(fields).every(([name, value]) =>
        typeof value === "boolean" ? layer[name] === value : isNear(layer[name], value, tolerance),
      );
    },
    `${id} to have ${JSON.stringify(fields)}`,
  );

export const paramBecomes = (server, id, value, tolerance = 0) =>
  until(async () => {
    const actual = (await mainLayer(server)).params[id];
    return typeof value === "string" ? actual === value : isNear(actual, value, tolerance);
  }, `${id} to become ${value}`);

export const shader = (inputs, color, header = {}) =>
  `/*${JSON.stringify({ ISFVSN: "2", INPUTS: inputs, ...header })}*/
void main() { gl_FragColor = ${color}; }\n`;

/** The effect `flat` is one colour, so a pixel of the preview tells its values. */
export const flatInputs = [
  { NAME: "level", LABEL: "Level", TYPE: "float", DEFAULT: 1, MIN: 0, MAX: 1 },
  { NAME: "tint", LABEL: "Tint", TYPE: "color", DEFAULT: [1, 0, 0, 1] },
];
export const flatColor = "vec4(tint.rgb * level, 1.0)";

/** A server that shows `flat`, with more shader files if given. `folder` is where they lie. */
export async function serveFlat(t, { files, args = [], ...options } = {}) {
  const folder = scratch();
  const all = { "flat.fs": shader(flatInputs, flatColor), ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  const own = ["--effects", folder, "--effect", "flat", "--fps", 10];
  return { ...(await serve(t, { ...options, args: [...own, ...args] })), folder };
}

/** A paused bundled effect, which costs next to nothing until it is changed. */
export async function serveStill(t, effect, params = {}) {
  const server = await serve(t, { args: ["--effect", effect, "--fps", 10] });
  await server.patch("/output", { paused: true });
  await server.patch("/layers/main", { params });
  return server;
}
