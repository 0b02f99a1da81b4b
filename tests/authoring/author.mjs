// What the tests do in an author's place.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertNear } from "../support/picture.mjs";
import { build, execute, render, run, scratch } from "../support/program.mjs";

const warnings = "-Wall -Wextra -Wpedantic";

/**
 * The environment for a build with every warning, and with neither optimisation nor debugging
 * information, which would take most of its time. The bundled plugins cover the SDK with both.
 */
export function quickBuild() {
  const file = join(scratch(), "quick.cmake");
  const setting = (language) => `set(CMAKE_${language}_FLAGS_RELWITHDEBINFO "" CACHE STRING "")\n`;
  writeFileSync(file, setting("C") + setting("CXX"));
  return { CMAKE_TOOLCHAIN_FILE: file, CFLAGS: warnings, CXXFLAGS: warnings };
}

export function testEffect(name) {
  return join(build, "test-effects", name, `${name}.so`);
}

/**
 * Runs `vitrine check`. `lines` has each verdict with single spaces, and `remarks` those that are
 * not "ok", apart from the cost, which depends on the machine.
 */
export async function check(file) {
  const { status, stdout } = await run(["check", file]);
  const verdicts = String(stdout).match(/^ {2}\S.*(\n {3}.*)*/gm) ?? [];
  const lines = verdicts.map((verdict) => verdict.trim().replace(/\s+/g, " "));
  return { status, lines, remarks: lines.filter((line) => !/^(ok|advice cost) /.test(line)) };
}

/** Types commands into one shell. Fails at the first that does, and at any warning. */
export async function type(commands, options) {
  const { status, stdout, stderr } = await execute("sh", ["-ec", commands.join("\n")], options);
  const output = stdout + stderr;
  assert.equal(status, 0, `${commands.join("\n")}\n${output}`);
  assert.doesNotMatch(output, /warning/i);
  return output;
}

/** Runs `new` in an empty folder, then the commands that it prints, up to the server's. */
export async function followNew(vitrine, args, env) {
  const cwd = join(scratch(), "my effects");
  mkdirSync(cwd);
  const made = await execute(vitrine, ["new", ...args], { cwd });
  assert.equal(made.status, 0, made.stderr);
  const commands = String(made.stdout).match(/(?<=^ {4}).*/gm);
  const output = await type(commands.slice(0, -1), { cwd, env });
  assert.match(output, /^1 passed, 0 failed$/m);
  assert.doesNotMatch(output, /advice +(?! |cost)/);
  return { folder: join(cwd, args[0]), serving: commands.at(-1) };
}

/** `rings` and `shader` draw tint x (1 + cos) / 2 x exp(-r^2), with a crest at each 0.25 of r. */
export async function assertRings(file) {
  const picture = await render(file, { size: [201, 201] });
  assertNear(picture.at(100, 100), [51, 153, 255], 1, "the centre");
  assertNear(picture.at(150, 100)[2], 255 * Math.exp(-0.25), 2, "the second crest");
  assertNear(picture.at(100, 138), [0, 0, 0], 2, "the second trough");
}
