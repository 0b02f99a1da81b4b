// `vitrine new`, end to end.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { program, run, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { assertRings, check, followNew, quickBuild, type } from "./author.mjs";

describe("vitrine new", () => {
  it("makes a project in C, whose library is checked as it ships", async () => {
    // CMake keeps the name "test" for itself only where testing is enabled.
    const { folder } = await followNew(program, ["test", "--template", "c"], quickBuild());
    const [shader, library] = [join(folder, "test.frag"), join(folder, "build/test.so")];
    const good = fs.readFileSync(shader, "utf8");
    fs.writeFileSync(shader, `#error broken\n${good}`);
    await type(["cmake --build build"], { cwd: folder });
    fs.writeFileSync(shader, good);
    const { status, remarks } = await check(library);
    assert.equal(status, 1);
    assert.match(
      remarks.join("\n"),
      /^advice sources .*test.frag.*\nFAILED drawing .*test.frag:1:/,
    );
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
