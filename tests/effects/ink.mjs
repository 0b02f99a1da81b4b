// Measuring text in pictures, and pango-view's picture of the same text.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertNear, decodePng } from "../support/picture.mjs";
import { execute, scratch } from "../support/program.mjs";

/** Of what is not black: its bounds, its centre of mass, and that mass in white pixels. */
export function inkOf({ width, height, at }) {
  const ink = { left: width, top: height, right: 0, bottom: 0, mass: 0, x: 0, y: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const weight = Math.max(...at(x, y).slice(0, 3)) / 255;
      ink.mass += weight;
      ink.x += weight * x;
      ink.y += weight * y;
      if (weight < 0.25) continue;
      [ink.left, ink.right] = [Math.min(ink.left, x), Math.max(ink.right, x + 1)];
      [ink.top, ink.bottom] = [Math.min(ink.top, y), Math.max(ink.bottom, y + 1)];
    }
  }
  const size = [ink.right - ink.left, ink.bottom - ink.top];
  return { ...ink, size, x: ink.x / ink.mass, y: ink.y / ink.mass };
}

async function convert(...args) {
  const { status, stdout, stderr } = await execute("convert", [...args, "png24:-"]);
  assert.equal(status, 0, stderr);
  return decodePng(stdout);
}

/** pango-view puts glyphs on whole pixels, so it draws them larger and ImageMagick shrinks that. */
async function pangoView(text, font, pixels, width) {
  const [input, output] = ["text", "text.png"].map((name) => join(scratch(), name));
  writeFileSync(input, text);
  const { status, stderr } = await execute("pango-view", [
    ...["-q", "--pixels", "--hinting=none", "--antialias=gray", "--margin=40", "-o", output],
    ...["--foreground=white", "--background=black", `--font=${font} ${4 * pixels}`],
    ...(width ? [`--width=${4 * width}`, "--align=center"] : []),
    input,
  ]);
  assert.equal(status, 0, stderr);
  return convert(output, "-scale", "25%");
}

/** The ink's mean in each of 12 by 3 cells across its bounds. */
function cells(picture) {
  const { left, top, size } = inkOf(picture);
  return Array.from({ length: 36 * 3 }, (_, i) => {
    const [channel, column, row] = [i % 3, Math.floor(i / 3) % 12, Math.floor(i / 36)];
    let sum = 0;
    for (let step = 0; step < 256; step++) {
      const x = left + ((column + (step % 16) / 16) * size[0]) / 12;
      const y = top + ((row + Math.floor(step / 16) / 16) * size[1]) / 3;
      sum += picture.at(Math.floor(x), Math.floor(y))[channel];
    }
    return sum / 256;
  });
}

/** Wherever it lies, the picture must show the text as pango-view does, wrapped at `width`. */
export async function assertShows(picture, text, font, pixels, width) {
  const expected = await pangoView(text, font, pixels, width);
  const [found, wanted] = [inkOf(picture), inkOf(expected)];
  assertNear(found.size, wanted.size, 2, `the size of ${text}`);
  assertNear(found.mass / wanted.mass, 1, 0.04, `the share of ink in ${text}`);
  const wantedCells = cells(expected);
  const off = cells(picture).reduce((sum, mean, i) => sum + Math.abs(mean - wantedCells[i]), 0);
  assertNear(off / wantedCells.length, 0, 9, `the difference in ${text}`);
}
