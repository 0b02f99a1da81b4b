// What the tests do in an author's place.

import assert from "node:assert/strict";
import { join } from "node:path";
import { build, execute, run } from "../support/program.mjs";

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

/** The commands that `vitrine new` printed, split at the last, which starts the server. */
export function printedCommands(output) {
  const commands = String(output).match(/(?<=^ {4}).*/gm);
  return { preparing: commands.slice(0, -1), serving: commands.at(-1) };
}
