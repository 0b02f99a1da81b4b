import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assertNear, encodePng } from "../support/picture.mjs";
import { render, run, scratch } from "../support/program.mjs";

/** An ISF file with its header on line 1, so that `code` begins on line 2. */
export const isf = (header, code) => `/*${JSON.stringify({ ISFVSN: "2", ...header })}*/\n${code}`;

/** A `main` that paints everything in one opaque colour, given as the arguments of a vec3. */
export const paint = (color) => `void main() { gl_FragColor = vec4(vec3(${color}), 1.0); }`;

export const flatPng = (color) => encodePng(4, 4, () => color);

/** 2 x 2 pixels: red and green above, blue and white below. */
export const quarters = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
export const quartersPng = encodePng(2, 2, (x, y) => quarters[y * 2 + x]);

/** Writes files by name into a new folder, and gives the path of the first. */
export function save(files) {
  const folder = scratch();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return join(folder, Object.keys(files)[0]);
}

const named = (files) => (typeof files === "string" ? { "shader.fs": files } : files);

/** `files` is an ISF file's text, or files by name with the shader first. */
export const draw = (files, options) => render(save(named(files)), { size: [8, 4], ...options });

/** `expected` is from 0 to 1, as in a shader. */
export function assertColor(actual, expected, what = "the colour") {
  const levels = expected.map((part) => part * 255);
  assertNear(actual, levels, 1.5, what);
}

export async function assertPaints(files, expected, options) {
  const picture = await draw(files, options);
  assertColor(picture.at(0, 0), expected, "the first pixel");
  assertColor(picture.at(picture.width - 1, picture.height - 1), expected, "the last pixel");
}

export function assertQuarters({ at, width, height }) {
  const corners = [at(0, 0), at(width - 1, 0), at(0, height - 1), at(width - 1, height - 1)];
  assertNear(corners.map((pixel) => pixel.slice(0, 3)).flat(), quarters.flat(), 1, "the corners");
}

/** Gives what the program said when it would not draw. */
export async function refusal(files) {
  const output = join(scratch(), "never.png");
  const { status, stderr } = await run([
    "render",
    save(named(files)),
    "-o",
    output,
    "--size",
    "8x4",
  ]);
  assert.equal(status, 1, stderr);
  return stderr;
}
