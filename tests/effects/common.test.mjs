// What every bundled effect must do. One is enrolled by being built into the effects folder.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check } from "../authoring/author.mjs";
import { build, root, run, scratch } from "../support/program.mjs";

const ninetyDays = 90 * 24 * 3600;
const folder = join(build, "effects");
const files = readdirSync(folder).filter((file) => /\.(so|fs)$/.test(file));
/** What sets an effect moving that stands still at its defaults. */
const startedBy = { "text.so": ["scroll=0.05"] };

/** How much the picture changes from each frame to the next, a tenth of a second later. */
async function steps(file, time, settings = []) {
  const [width, height, frames] = [160, 90, 12];
  const options = ["--size", `${width}x${height}`, "--time", time, "--fps", 10, "--frames", frames];
  options.push(...settings.flatMap((setting) => ["--set", setting]));
  const { status, stdout, stderr } = await run(["render", file, "-o", "-", ...options]);
  assert.equal(status, 0, stderr);
  const first = stdout.indexOf("FRAME\n");
  const stride = (stdout.length - first) / frames;
  const luma = (frame) => stdout.subarray(first + frame * stride + 6).subarray(0, width * height);
  const change = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
  // The first steps are left out: an effect with memory is still settling.
  return Array.from({ length: frames - 4 }, (_, i) => change(luma(i + 3), luma(i + 4)));
}

function assertEven(changes) {
  const [least, most] = [Math.min(...changes), Math.max(...changes)];
  assert.ok(least > 0.02 && most < 3 * least, `the steps are uneven: ${changes}`);
}

test("enrols every plugin in the source tree", () => {
  const plugins = readdirSync(join(root, "plugins"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "sdk")
    .map((entry) => `${entry.name}.so`);
  assert.deepEqual(plugins.sort(), files.filter((file) => file.endsWith(".so")).sort());
});

test("tells motion that has grown coarse from motion that is even", async () => {
  const shader = (name, seconds) => {
    const file = join(scratch(), name);
    const wave = `0.5 + 0.5 * sin(6.2831853 * (fract(${seconds}) + isf_FragNormCoord.x))`;
    writeFileSync(file, `/*{}*/ void main() { gl_FragColor = vec4(vec3(${wave}), 1.0); }`);
    return file;
  };
  assertEven(await steps(shader("fine.fs", "TIME"), 0));
  const coarse = await steps(shader("coarse.fs", `TIME + ${ninetyDays}.0`), 0);
  assert.throws(() => assertEven(coarse), /uneven/);
});

for (const file of files) {
  test(`${file} passes vitrine check, and moves evenly even after 90 days`, async () => {
    const { status, lines, remarks } = await check(join(folder, file));
    assert.deepEqual([status, remarks], [0, []]);
    // These move with what they are given.
    if (/, a (filter|transition) /.test(lines[0]) || file === "picture.so") return;
    assertEven(await steps(join(folder, file), 0, startedBy[file]));
    assertEven(await steps(join(folder, file), ninetyDays, startedBy[file]));
  });
}
