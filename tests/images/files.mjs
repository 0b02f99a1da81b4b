// Pictures made at test time by programs other than ours.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { assertNear, encodePng } from "../support/picture.mjs";

export const convert = (...args) => execFileSync("convert", args, { maxBuffer: 2 ** 27 });
export const vips = (...args) => execFileSync("vips", args);
export const ffmpeg = (...args) => execFileSync("ffmpeg", ["-v", "error", "-y", ...args]);

/** Top left, top right, bottom left, bottom right; all below where HDR light is eased. */
export const quarters = [
  [180, 30, 30],
  [30, 160, 60],
  [40, 60, 180],
  [170, 170, 20],
];

export const size = [96, 64];

/** A PNG of four flat quarters. */
export function quartered(colors = quarters) {
  const [width, height] = size;
  const quarter = (x, y) => (x < width / 2 ? 0 : 1) + (y < height / 2 ? 0 : 2);
  return encodePng(width, height, (x, y) => [...colors[quarter(x, y)], 255].slice(0, 4));
}

export function assertQuarters(picture, colors, tolerance, what) {
  colors.forEach((color, i) => {
    const x = Math.floor(picture.width * (i % 2 ? 0.75 : 0.25));
    const y = Math.floor(picture.height * (i < 2 ? 0.25 : 0.75));
    assertNear(picture.at(x, y).slice(0, 3), color, tolerance, `${what}, quarter ${i}`);
  });
}

/** The glass lens at rest and tiny, so that its picture is seen as it is. */
export const bareLens = { radius: 0.02, shadow: 0, wander: 0, scroll: 0 };

/** The refraction effect with nothing to see but its environment. */
export const bareView = { ior: 1, fresnel: 0, dispersion: 0, spin: 0, rotation: [0, 0, 0, 1] };

export const letter = ["###", "#..", "##.", "#..", "#.."];
export const letterCell = 0.2;

/** Colour tells the direction, and a white letter F stands ahead, on the plane z = -1. */
export function scene(x, y, z) {
  const column = Math.floor(x / -z / letterCell + 1.5);
  const row = Math.floor(2.5 - y / -z / letterCell);
  if (z < 0 && letter[row]?.[column] === "#") return [255, 255, 255];
  return [x, y, z].map((axis) => Math.round(100 + (80 * axis) / Math.hypot(x, y, z)));
}

export function panorama() {
  return encodePng(256, 128, (x, y) => {
    const turn = ((x + 0.5) / 256 - 0.5) * 2 * Math.PI;
    const rise = (0.5 - (y + 0.5) / 128) * Math.PI;
    return [...scene(Math.sin(turn), Math.tan(rise), -Math.cos(turn)), 255];
  });
}

export const axes = ["px", "nx", "py", "ny", "pz", "nz"];

/** Writes panorama.png into a folder, and ffmpeg's six views of it. Gives the views' paths. */
export function writeFaces(folder) {
  writeFileSync(`${folder}/panorama.png`, panorama());
  const cube = "v360=e:c6x1:out_forder=rludfb:w=384:h=64,untile=6x1";
  ffmpeg("-i", `${folder}/panorama.png`, "-vf", cube, "-vsync", "0", `${folder}/%d.png`);
  return axes.map((_, i) => `${folder}/${i + 1}.png`);
}
