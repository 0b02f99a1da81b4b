import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { run, scratch, until } from "../support/program.mjs";
import { check, testEffect } from "./author.mjs";

/** For each plugin of tests/plugins/flawed.c: the one thing that should be said of it. */
const findings = {
  "hangs-in-pick": /^FAILED pointer with the pointer at 1, 1: hung in pick$/,
  "never-catches-up": /^FAILED drawing .*the same frame again/,
  "other-abi": /^FAILED descriptor .*ABI version 2/,
  "default-out-of-range": /^FAILED descriptor .*"count".*from 0 to 8/,
  "refuses-default": /^FAILED descriptor .*word cannot be hello$/,
  "doubtful-params": /^advice descriptor word has the role selection.* picture defaults to "holi/,
  "crashes-at-load": /^FAILED descriptor crashed with SIGSEGV .* in load$/,
  "fails-to-create": /^FAILED drawing .*in create: no luck$/,
  "exits-in-destroy": /^FAILED drawing called exit\(3\) in destroy$/,
  "draws-nothing": /^advice drawing .*empty$/,
  "counts-instances": /^FAILED repeats a new instance draws another picture/,
  "remembers-frames": /^FAILED repeats .*declare the effect stateful$/,
  "leaves-holes": /^FAILED repeats .*shows through$/,
  "shares-state": /^FAILED instances .*share state$/,
  "crashes-when-tiny": /^FAILED sizes at 1x1: crashed with SIGSEGV .* in render$/,
  "keeps-largest-size": /^FAILED sizes after other sizes/,
  "divides-by-zero": /^FAILED limits with count = 0: crashed with SIGFPE .* in render$/,
  "overruns-on-long-text": /^FAILED limits with word = "xxx.*SIGABRT/,
  "ignores-rectangle": /^advice part .*100% of its pixels/,
  "leaks-per-instance": /^FAILED leaks \d+ textures left after the last instance/,
  "leaks-per-frame": /^FAILED leaks 8 textures more after 8 frames$/,
  "gl-error-at-limit": /^FAILED GL errors with count = 8: .*(INVALID_ENUM|0x0500).*, in render$/,
  "gl-error-in-destroy": /^FAILED GL errors .*(INVALID_VALUE|0x0501).*, in destroy$/,
  "stays-loaded": /^advice unloading the library stays in memory/,
};

function shaderFile(name, text) {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

describe("vitrine check", { concurrency: 3 }, () => {
  for (const [flaw, expected] of Object.entries(findings)) {
    it(`finds the flaw of a plugin, and no other: ${flaw}`, async () => {
      const { status, remarks } = await check(testEffect(flaw));
      assert.equal(remarks.length, 1, remarks.join("\n"));
      assert.match(remarks[0], expected);
      assert.equal(status, expected.source.startsWith("^FAILED") ? 1 : 0);
    });
  }

  it("passes the same plugin with no flaw, and lists each check", async () => {
    const { status, remarks, lines } = await check(testEffect("flawless"));
    assert.deepEqual([status, remarks], [0, []]);
    assert.equal(lines.length, 12);
    assert.equal(lines[0], "ok descriptor flawless, a generator with 3 parameters, for ABI 1");
  });

  it("gives the cost of a frame, with advice if it is too much", async () => {
    const { status, lines } = await check(testEffect("slow"));
    const [, milliseconds] = /^advice cost ([\d.]+) ms .*too slow/m.exec(lines.join("\n"));
    assert.ok(milliseconds >= 20, `a frame that sleeps for 20 ms took ${milliseconds}`);
    assert.equal(status, 0);
  });

  it("goes on to the next file after a crash, and fails if any file does", async () => {
    const files = [testEffect("crashes-at-load"), "absent.so", testEffect("flawless")];
    const { status, stdout } = await run(["check", ...files]);
    assert.match(String(stdout), /SIGSEGV[^]*absent\.so\n +FAILED[^]*\n1 passed, 2 failed\n$/);
    assert.equal(status, 1);
  });

  it("gives the file and line of a shader's error", async () => {
    const file = shaderFile("été 1.fs", "/*{}*/\nvoid main() {\n  gl_FragColor = nothing;\n}\n");
    const { status, remarks } = await check(file);
    assert.match(remarks[0], /^FAILED drawing .*été 1\.fs:3: .*nothing/);
    assert.equal(status, 1);
  });

  it("only remarks on a shader file that does not repeat", async () => {
    const text = "/*{}*/ void main() { gl_FragColor = fract(fract(DATE.w) * gl_FragCoord); }";
    // As a float the date moves in steps of up to 8 ms, so a quick check can miss it.
    const { status, remarks } = await until(async () => {
      const result = await check(shaderFile("clock.fs", text));
      return result.remarks.length > 0 && result;
    }, "the date to move during a check");
    assert.match(remarks[0], /^advice \w+ the same frames give another picture/);
    assert.equal(status, 0);
  });

  it("says what a file is not", async () => {
    const library = await check(shaderFile("text.so", "hello"));
    assert.match(library.remarks[0], /^FAILED descriptor it is not a shared library/);
    const picture = await check(shaderFile("photo.png", ""));
    assert.match(picture.remarks[0], /^FAILED descriptor .*neither a plugin .* nor a shader/);
  });

  it("needs a file", async () => {
    assert.equal((await run(["check"])).status, 2);
  });
});
