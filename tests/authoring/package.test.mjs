// What `cmake --install` and the Debian package hold.

import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { before, describe, it } from "node:test";
import { difference } from "../support/picture.mjs";
import { build, execute, render, root, run, scratch } from "../support/program.mjs";
import { assertRings, followNew, quickBuild, type } from "./author.mjs";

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
  const manual = join(prefix, "share/doc/vitrine");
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

  it("has every helper program and module", () => {
    const helpers = fs.readdirSync(build).filter((name) => /^vitrine-[a-z]+(\.so)?$/.test(name));
    assert.ok(helpers.includes("vitrine-media"));
    assert.deepEqual(
      helpers.filter((name) => !files.some((file) => file.endsWith(`/vitrine/${name}`))),
      [],
    );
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

  it("has the whole manual, with no dead link", () => {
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
    assert.deepEqual(fs.readdirSync(join(manual, "docs")), fs.readdirSync(join(root, "docs")));
  });

  it("has the bundled plugins' sources, and a copy of one builds and draws the same", async () => {
    const cwd = join(scratch(), "plugins");
    fs.cpSync(join(manual, "plugins"), cwd, { recursive: true });
    const env = { ...quickBuild(), CMAKE_PREFIX_PATH: prefix };
    await type(["cmake -B build -G Ninja", "cmake --build build --target refraction"], {
      cwd,
      env,
    });
    const copy = await render(join(cwd, "build/refraction.so"));
    assert.ok(difference(copy, await render("refraction")).mean < 0.1);
  });

  it("makes a project that clang++ builds as printed, with no warning", async () => {
    const { folder } = await followNew(installed, ["3d-Rings"], {
      ...quickBuild(),
      CXX: "clang++",
    });
    await assertRings(join(folder, "build/3d-Rings.so"));
    assert.ok(fs.readFileSync(join(folder, "3d-Rings.cpp"), "utf8").split("\n").length < 30);
  });
});

it("the package asks for every GStreamer plugin and font that a build does", () => {
  const [, forBuilding] = fs.readFileSync(join(root, "scripts/packages.txt"), "utf8").split(/^\[/m);
  const settings = fs.readFileSync(join(build, "CPackConfig.cmake"), "utf8");
  const asked = settings
    .match(/(?<=_(DEPENDS|RECOMMENDS) ")[^"]*/g)
    .flatMap((list) => list.split(", "));
  assert.deepEqual(
    forBuilding.match(/(?<=\s)(gstreamer1|fonts-)\S+/g).filter((name) => !asked.includes(name)),
    [],
  );
});
