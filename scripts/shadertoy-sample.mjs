#!/usr/bin/env node
// Draws a seeded sample of the Shadertoy exports in a folder, and prints how many draw.
// Usage: shadertoy-sample.mjs FOLDER SEED [COUNT] [FOLDER_FOR_PICTURES]

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { decodePng } from "../tests/support/picture.mjs";
import { environment, program, scratch } from "../tests/support/program.mjs";

const options = ["--size", "64x36", "--time", "10", "--frames", "4"];
const limitSeconds = 60;

const [folder, seed, count = 300, pictures = scratch()] = process.argv.slice(2);
if (!seed) {
  console.error("Usage: shadertoy-sample.mjs FOLDER SEED [COUNT] [FOLDER_FOR_PICTURES]");
  process.exit(2);
}

/** The first by a hash of the seed and the name. The site's error replies are not shaders. */
function drawSample() {
  const rank = (name) => createHash("sha256").update(`${seed} ${name}`).digest("hex");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const sample = [];
  for (const [, name] of names.map((each) => [rank(each), each]).sort()) {
    if (sample.length === Number(count)) break;
    if (readFileSync(join(folder, name), "utf8").includes('"renderpass"')) sample.push(name);
  }
  console.log(`${sample.length} of ${names.length} files, seed ${seed}, ${options.join(" ")}`);
  return sample;
}

function isFlat({ data }) {
  return data.every((level, at) => level === data[at % 4]);
}

function outcomeOf(name) {
  const picture = join(pictures, name.replace(/json$/, "png"));
  const { status, error, stderr } = spawnSync(
    program,
    ["render", join(folder, name), "-o", picture, ...options],
    { env: environment(), encoding: "utf8", timeout: 1000 * limitSeconds, killSignal: "SIGKILL" },
  );
  if (error?.code === "ETIMEDOUT") return { kind: `over ${limitSeconds} s` };
  if (error) throw error;
  if (status !== 0) {
    const kind = stderr.includes("Cubemap tab") ? "refused for a Cubemap tab" : "failed";
    return { kind, detail: stderr.split("\n")[0] };
  }
  const flat = isFlat(decodePng(readFileSync(picture)));
  return { kind: "drew", flat, noted: stderr.includes("Note: ") };
}

mkdirSync(pictures, { recursive: true });
const outcomes = drawSample().map((name) => {
  const outcome = outcomeOf(name);
  if (outcome.kind !== "drew" || outcome.flat)
    console.log(`${name}: ${outcome.flat ? "one colour" : outcome.kind} ${outcome.detail ?? ""}`);
  return outcome;
});

function report(label, holds) {
  const { length } = outcomes.filter(holds);
  console.log(`${label}: ${length} (${((100 * length) / outcomes.length).toFixed(1)}%)`);
}
for (const kind of new Set(outcomes.map((each) => each.kind).sort())) {
  report(kind, (each) => each.kind === kind);
}
report("drew with a notice", (each) => each.noted);
report("drew one colour", (each) => each.flat);
