// `vitrine new` and `cmake --install`, end to end.

import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { before, describe, it } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { build, execute, program, render, root, run, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { check, printedCommands, type } from "./author.mjs";

const warnings = "-Wall -Wextra -Wpedantic";

/** Runs `new` in an empty folder, then the commands that it prints, up to the server's. */
async function followNew(vitrine, args, env) {
  const cwd = join(scratch(), "my effects");
  fs.mkdirSync(cwd);
  const made = await execute(vitrine, ["new", ...args], { cwd });
  assert.equal(made.status, 0, made.stderr);
  const { preparing, serving } = printedCommands(made.stdout);
  const output = await type(preparing, { cwd, env });
  assert.match(output, /^1 passed, 0 failed$/m);
  assert.doesNotMatch(output, /advice +(?! |cost)/);
  return { folder: join(cwd, args[0]), serving };
}

/** Both templates draw tint x (1 + cos) / 2 x exp(-r^2), with a crest at each 0.25 of r. */
async function assertRings(file) {
  const picture = await render(file, { size: [201, 201] });
  assertNear(picture.at(100, 100), [51, 153, 255], 1, "the centre");
  assertNear(picture.at(150, 100)[2], 255 * Math.exp(-0.25), 2, "the second crest");
  assertNear(picture.at(100, 138), [0, 0, 0], 2, "the second trough");
}

/** As GitHub names a page's headings. */
const anchorsOf = (page) =>
  (fs.readFileSync(page, "utf8").match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe("an installed Vitrine, moved elsewhere", () => {
  const prefix = join(scratch(), "Zoë's prefix");
  const installed = join(prefix, "bin/vitrine");
  let files;

  before(async () => {
    const first = join(scratch(), "first");
    const { status, stderr } = await execute("cmake", ["--install", build, "--prefix", first]);
    assert.equal(status, 0, stderr);
    fs.renameSync(first, prefix);
    files = String((await execute("find", [prefix, "!", "-type", "d"])).stdout).split("\n");
  });

  it("has every bundled effect, and no note that leads to the sources", () => {
    const names = files
      .filter((f) => f.includes("/vitrine/effects/"))
      .map((f) => f.split("/").at(-1));
    const bundled = fs.readdirSync(join(build, "effects")).filter((f) => /\.(so|fs|vs)$/.test(f));
    assert.deepEqual(names.sort(), bundled.sort());
  });

  it("has a CMake package that names neither the checkout nor the first prefix", () => {
    const scripts = files.filter((file) => file.endsWith(".cmake"));
    assert.ok(scripts.some((file) => file.endsWith("/VitrineConfig.cmake")));
    for (const script of scripts) {
      const text = fs.readFileSync(script, "utf8");
      assert.ok(![root, build, "/first"].some((path) => text.includes(path)), script);
    }
  });

  it("finds its bundled effects, and the module that draws text", async () => {
    const args = ["render", "text", "--size", "32x32", "-o", join(scratch(), "text.png")];
    const { status, stderr } = await execute(installed, args, { cwd: "/" });
    assert.equal(status, 0, stderr);
  });

  it("has a manual page that names every command and option", async () => {
    const page = fs.readFileSync(join(prefix, "share/man/man1/vitrine.1"), "utf8");
    const words = new Set(page.replace(/\\f\w|\\/g, "").match(/[\w-]+/g));
    const help = async (...command) => String((await run([...command, "--help"])).stdout);
    const commands = (await help()).split("Subcommands:")[1].match(/(?<=^ {2})\w+/gm);
    const options = (await Promise.all(commands.map((c) => help(c)))).join().match(/--[\w-]+/g);
    assert.deepEqual(
      [...commands, ...options].filter((word) => !words.has(word)),
      [],
    );
  });

  it("has a manual with no dead link, and plugins to read", () => {
    const pages = files.filter((file) => file.endsWith(".md"));
    const dead = pages.flatMap((page) => {
      const prose = fs.readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");
      return [...prose.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)]
        .filter(([, path, anchor]) => {
          const target = path ? join(dirname(page), path) : page;
          return !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
        })
        .map(([link]) => `${page.slice(prefix.length)}: ${link}`);
    });
    assert.deepEqual(dead, []);
    assert.ok(pages.some((page) => page.endsWith("/docs/tutorial.md")));
    assert.ok(files.some((file) => file.endsWith("/doc/vitrine/plugins/galaxy/galaxy.cpp")));
  });

  it("makes a project that clang++ builds as printed, with no warning", async () => {
    const env = { CXX: "clang++", CXXFLAGS: warnings };
    const { folder } = await followNew(installed, ["3d-Rings"], env);
    await assertRings(join(folder, "build/3d-Rings.so"));
  });

  it("makes a project in C, whose library is checked as it ships", async () => {
    const env = { CMAKE_PREFIX_PATH: prefix, CFLAGS: warnings };
    const { folder } = await followNew(installed, ["land", "--template", "c"], env);
    const [shader, library] = [join(folder, "land.frag"), join(folder, "build/land.so")];
    const good = fs.readFileSync(shader, "utf8");
    fs.writeFileSync(shader, `#error broken\n${good}`);
    await type(["cmake --build build"], { cwd: folder });
    fs.writeFileSync(shader, good);
    const { status, remarks } = await check(library);
    assert.equal(status, 1);
    assert.match(
      remarks.join("\n"),
      /^advice sources .*land.frag.*\nFAILED drawing .*land.frag:1:/,
    );
  });
});

describe("vitrine new", () => {
  it("makes a project that g++ builds against the build tree, with no warning", async () => {
    const { folder } = await followNew(program, ["test"], { CXX: "g++", CXXFLAGS: warnings });
    await assertRings(join(folder, "build/test.so"));
    assert.ok(fs.readFileSync(join(folder, "test.cpp"), "utf8").split("\n").length < 30);
  });

  it("makes a shader file that the printed command serves", async (t) => {
    const { folder, serving } = await followNew(program, ["new folder/rings/", "--shader"]);
    await assertRings(join(folder, "rings.fs"));

    const [, effects, effect] = / serve --effects (\S+) --effect (\S+)$/.exec(serving);
    const args = ["--effects", join(folder, effects), "--effect", effect];
    const server = await serve(t, { args });
    const layer = await server.get("/layers/main");
    assert.deepEqual([layer.showing, Object.keys(layer.params).length], ["rings", 3]);
  });

  it("refuses a name that cannot be an id, and writes nothing", async () => {
    const cwd = scratch();
    for (const name of ["", "a b", "..", "/", "a/b c", "été", "_x", "x".repeat(65), "all"]) {
      const { status, stderr } = await run(["new", name], { cwd });
      assert.equal(status, 2, name);
      assert.match(stderr, /cannot be an effect's id|CMake has its own use/);
    }
    assert.deepEqual(fs.readdirSync(cwd), []);
  });

  it("leaves alone a folder, a file or a link of that name", async () => {
    const cwd = scratch();
    fs.mkdirSync(join(cwd, "folder"));
    fs.writeFileSync(join(cwd, "folder/folder.cpp"), "mine");
    fs.writeFileSync(join(cwd, "file"), "mine");
    fs.symlinkSync("nowhere", join(cwd, "link"));
    for (const name of ["folder", "file", "link"]) {
      const { status, stderr } = await run(["new", name], { cwd });
      assert.deepEqual([status, /exists already/.test(stderr)], [1, true], stderr);
    }
    assert.deepEqual(fs.readdirSync(cwd).sort(), ["file", "folder", "link"]);
    assert.deepEqual(fs.readdirSync(join(cwd, "folder")), ["folder.cpp"]);
    assert.equal(fs.readFileSync(join(cwd, "folder/folder.cpp"), "utf8"), "mine");
  });
});
