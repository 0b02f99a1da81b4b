// What `vitrine new --template` writes in C++, and what else a build can embed.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { tone, wav } from "../sound/wav.mjs";
import { assertNear, difference, encodePng } from "../support/picture.mjs";
import { build, render, run, scratch } from "../support/program.mjs";
import { check, quickBuild, type } from "./author.mjs";

const names = ["particles", "mesh", "filter", "audio"];

describe("the templates", () => {
  const cwd = scratch();
  const library = (name) => join(cwd, "build", name, `${name}.so`);

  // One project, unoptimised and with nothing precompiled, is the quickest way to build each once.
  before(async () => {
    for (const name of names) await run(["new", name, "--template", name], { cwd });
    const lists = ["cmake_minimum_required(VERSION 3.25)", "project(all LANGUAGES CXX)"];
    lists.push(...names.map((name) => `add_subdirectory(${name})`));
    fs.writeFileSync(join(cwd, "CMakeLists.txt"), lists.join("\n"));
    const options = "-G Ninja -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON";
    const env = { ...quickBuild(), Vitrine_DIR: build };
    await type([`cmake -B build ${options}`, "cmake --build build -j2"], { cwd, env });
  });

  for (const name of names) {
    it(`${name} passes the check with no advice`, async () => {
      const { status, remarks } = await check(library(name));
      assert.deepEqual([status, remarks], [0, []]);
    });
  }

  it("particles move by the rate's steps, at any frame rate", async () => {
    const after = (frames, fps, speed) =>
      render(library("particles"), { frames, fps, set: { speed, spin: 0 } });
    const [start, slow, fast] = [await after(1, 8, 1), await after(5, 8, 1), await after(5, 16, 2)];
    assert.equal(difference(slow, fast).max, 0);
    assert.ok(difference(slow, start).mean > 0.5);
  });

  it("hints at --frames for a still of an effect with a memory", async () => {
    const hint = async (name, ...args) => {
      const output = ["-o", join(cwd, "still.png"), "--size", "8x8"];
      return (await run(["render", library(name), ...output, ...args])).stderr;
    };
    assert.match(await hint("particles", "--time", 2), /--frames 121/);
    assert.equal(await hint("particles", "--time", 2, "--frames", 2), "");
    assert.equal(await hint("mesh", "--time", 2), "");
  });

  it("the filter keeps a plain colour where the water is still", async () => {
    const image = join(cwd, "plain.png");
    fs.writeFileSync(
      image,
      encodePng(8, 8, () => [200, 100, 50]),
    );
    const picture = await render(library("filter"), { set: { image, depth: 0 } });
    assertNear(picture.at(40, 30), [200, 100, 50], 1);
  });

  it("a tone lights the ring of its octave", async () => {
    const picture = await render(library("audio"), {
      size: [400, 400],
      audio: wav(tone(900)),
      time: 0.5,
      set: { turn: 0 },
    });
    // Unturned, ring n lies 0.22 + 0.085 n to the right of the centre. 900 Hz is in octave 4.
    const light = (octave) => {
      const x = Math.round(200 + 200 * (0.22 + 0.085 * octave));
      return [-8, -4, 0, 4, 8].reduce((sum, dx) => sum + picture.at(x + dx, 200)[2], 0);
    };
    const rings = [0, 1, 2, 3, 4, 5, 6, 7].map(light);
    assert.equal(rings.indexOf(Math.max(...rings)), 4, String(rings));
  });
});

it("embeds any file, whatever its name and bytes", async () => {
  const cwd = scratch();
  fs.mkdirSync(join(cwd, "my data"));
  const files = {
    "my data/a.bin": '\0\xff"\\1',
    "a-b.txt": "one",
    "a_b.txt": "two",
    default: "",
    "é.txt": "",
  };
  for (const [name, bytes] of Object.entries(files))
    fs.writeFileSync(join(cwd, name), bytes, "latin1");
  const listed = Object.keys(files).map((name) => `"${name}"`);
  const lists = `cmake_minimum_required(VERSION 3.25)
    project(holder LANGUAGES C CXX)
    find_package(Vitrine 1 REQUIRED)
    vitrine_add_effect(holder SOURCES one.cpp two.c FILES ${listed.join(" ")})`;
  fs.writeFileSync(join(cwd, "CMakeLists.txt"), lists);
  const claims = String.raw`#include "files.hpp"
    using namespace std::literals;
    static_assert(files::my_data_a_bin.bytes() == "\0\xff\"\\1"sv);
    static_assert(files::a_b_txt.bytes() == "one" && files::a_b_txt_.bytes() == "two");
    static_assert(files::default_.bytes().empty() && files::all[4].name == "é.txt"sv);`;
  fs.writeFileSync(join(cwd, "one.cpp"), claims);
  const inC = `#include "files.h"\n_Static_assert(files_count == 5 && files_a_b_txt == 1, "");\n`;
  fs.writeFileSync(join(cwd, "two.c"), inC);
  await type(["cmake -B build", "cmake --build build"], { cwd, env: { Vitrine_DIR: build } });
});
