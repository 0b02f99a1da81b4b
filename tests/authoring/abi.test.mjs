import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { execute, render, root } from "../support/program.mjs";
import { check, testEffect } from "./author.mjs";

const frozen = readFileSync(join(root, "tests/plugins/v1/vitrine/abi.h"), "utf8");
const current = readFileSync(join(root, "plugins/sdk/include/vitrine/abi.h"), "utf8");

function clang(source, ...options) {
  return execute("clang", ["-x", "c", "-std=c11", "-fsyntax-only", ...options, "-"], {
    input: source,
  });
}

/** Each struct's fields as the compiler lays them out: "offset | type name". */
async function layouts(header) {
  const { stdout } = await clang(header, "-Xclang", "-fdump-record-layouts-complete");
  const records = String(stdout).matchAll(/\| struct (vitrine_\w+)\n((?:.*\| {3}.*\n)+)/g);
  return new Map([...records].map(([, name, rows]) => [name, rows.trim().split(/\n */)]));
}

/** What a plugin built against the frozen header would find changed in this one. */
async function breaches(header) {
  const [before, now] = await Promise.all([layouts(frozen), layouts(header)]);
  assert.equal(before.size, frozen.match(/struct vitrine_\w+ \{/g).length);
  const found = [...before].flatMap(([name, fields]) =>
    fields.filter((field, i) => now.get(name)?.[i] !== field).map((field) => `${name}: ${field}`),
  );
  // An array of files has no stride.
  if (now.get("vitrine_file").length > before.get("vitrine_file").length) found.push("file grew");

  const claims = [...frozen.matchAll(/(VITRINE_\w+) (?:= )?(-?\d+)\b/g)].map(
    ([, name, value]) => `_Static_assert(${name} == ${value}, "");`,
  );
  const entry = "const vitrine_effect* (*entry)(void) = vitrine_effect_entry;";
  const { status, stderr } = await clang([header, entry, ...claims].join("\n"), "-Werror");
  return status === 0 ? found : [...found, stderr];
}

test("abi.h keeps every field and constant of version 1", async () => {
  assert.deepEqual(await breaches(current), []);
});

test("the comparison lets a struct grow at its end, and nothing else change", async () => {
  const edited = async (from, to) => (await breaches(frozen.replace(from, to))).join("\n");
  assert.equal(await edited("} vitrine_frame;", "double more; $&"), "");
  assert.match(await edited("double time;", "double more; $&"), /vitrine_frame: 8 \| +double time/);
  assert.match(await edited("double delta;", "int64_t delta;"), /double delta/);
  assert.match(await edited("int32_t x, int32_t y", "double x, double y"), /pick/);
  assert.match(await edited("} vitrine_file;", "int more; $&"), /file grew/);
  assert.match(await edited("FRAME_SEEK = 1", "FRAME_SEEK = 8"), /VITRINE_FRAME_SEEK/);
  assert.match(await edited("ABI_VERSION 1", "ABI_VERSION 2"), /VITRINE_ABI_VERSION/);
  assert.match(await edited("vitrine_effect_entry", "vitrine_entry"), /vitrine_effect_entry/);
});

test("abi.h is C99 with no warning", async () => {
  const { status, stderr } = await clang(current, "-std=c99", "-Wall", "-Wextra", "-Wpedantic");
  assert.deepEqual([status, stderr], [0, ""]);
});

test("the extensions' headers are C99 with no warning", async () => {
  const options = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", `-I${root}/plugins/sdk/include`];
  for (const header of ["text.h", "signals.h"]) {
    const { status, stderr } = await clang(`#include <vitrine/${header}>\n`, ...options);
    assert.deepEqual([status, stderr], [0, ""]);
  }
});

test("a plugin in plain C, built against the frozen header alone, draws its values", async () => {
  const set = { tint: [0.2, 0.4, 0.8, 1], split: 0.25, speed: 0.5 };
  const picture = await render(testEffect("plain-c"), { size: [40, 10], time: 3.2, set });
  assertNear(picture.at(9, 5), [51, 102, 204], 1, "the tint");
  assertNear(picture.at(10, 5), [153, 153, 153], 1, "the grey at 1.6 turns");
});

test("the plugin in plain C passes vitrine check", async () => {
  const { status, remarks } = await check(testEffect("plain-c"));
  assert.deepEqual([status, remarks], [0, []]);
});
