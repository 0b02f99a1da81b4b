#!/usr/bin/env node
// tidy.mjs FILE...: runs clang-tidy on these sources, and through them on our headers.
//
// Nearly all of its time goes into libraries' headers, so sources that are compiled with the same
// flags are checked as one file. As in the unity build, their file-local names must differ.

import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const build = path.join(root, "build");
const folder = path.join(build, "tidy");

/** Each source that the build compiles, with the command that it shares with others. */
function* compiledSources() {
  const entries = JSON.parse(fs.readFileSync(path.join(build, "compile_commands.json"), "utf8"));
  for (const { command, file } of entries) {
    const flags = command.replace(/ -o .*/, "").replace(/ -(Werror|fno-gnu-unique)\b/g, "");
    const joined = file.includes("/Unity/unity_") && fs.readFileSync(file, "utf8");
    for (const source of joined ? joined.match(/(?<=#include ").*(?=")/g) : [file]) {
      yield [source, flags];
    }
  }
}

/** What the build does not compile is a plugin that a test or a user builds against the SDK. */
function pluginFlags(source) {
  const compiler = source.endsWith(".c") ? "cc -std=c11" : "c++ -std=c++20";
  return `${compiler} -I"${root}plugins/sdk/include" -isystem "${build}/plugins/sdk/include"`;
}

/** Writes the joined files and their compilation database. The largest come first. */
function writeUnits(sources) {
  const flagsOf = new Map(compiledSources());
  const groups = new Map();
  for (const source of sources) {
    const flags = flagsOf.get(source) ?? pluginFlags(source);
    const key = flagsOf.has(source) ? `${flags} ${path.extname(source)}` : source;
    if (!groups.has(key)) groups.set(key, { flags, members: [] });
    groups.get(key).members.push(source);
  }

  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  const sorted = [...groups.values()].sort((a, b) => b.members.length - a.members.length);
  const units = sorted.map(({ flags, members }) => {
    const file = path.join(folder, path.relative(root, members[0]).replaceAll("/", "-"));
    fs.writeFileSync(file, members.map((member) => `#include "${member}"\n`).join(""));
    return { directory: build, file, command: `${flags} -w -c "${file}"` };
  });
  fs.writeFileSync(path.join(folder, "compile_commands.json"), JSON.stringify(units));
  return units.map((unit) => unit.file);
}

function tidy(file) {
  const options = ["--quiet", "-p", folder, file];
  return new Promise((resolve) => {
    execFile("clang-tidy", options, { maxBuffer: Infinity }, (error, findings) => {
      if (error) {
        console.error(findings || error.message);
        process.exitCode = 1;
      }
      resolve();
    });
  });
}

const sources = process.argv.slice(2).filter((file) => /\.(c|cpp)$/.test(file));
const queue = writeUnits(sources.map((file) => path.resolve(file)));
async function work() {
  while (queue.length > 0) await tidy(queue.shift());
}
await Promise.all(Array.from({ length: os.availableParallelism?.() ?? 2 }, work));
