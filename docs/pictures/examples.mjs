#!/usr/bin/env node
// Draws each example's thumbnail, and docs/pictures/examples.jpg with all of them.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chord } from "./chord.mjs";
import { execute, program, root, scratch } from "../../tests/support/program.mjs";

async function succeed(command, ...args) {
  const { status, stderr } = await execute(command, args);
  assert.equal(status, 0, stderr);
}

const sound = await chord();
const folder = join(root, "examples");
const pictures = [];
for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  const [preset, picture] = [join(folder, file), join(scratch(), "large.png")];
  const options = ["--time", 20, "--frames", 30, "--fps", 10, "--audio", sound];
  await succeed(program, "render", preset, ...options, "-o", picture);
  const thumbnail = preset.replace(/json$/, "jpg");
  await succeed("convert", picture, "-resize", 320, "-quality", 82, "-strip", thumbnail);
  pictures.push(picture);
}
const layout = ["-tile", "4x", "-geometry", "480x270+2+2", "-background", "black"];
const sheet = join(root, "docs/pictures/examples.jpg");
await succeed("montage", ...pictures, ...layout, "-quality", 86, "-strip", sheet);
