// /shaders, as a script uses it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { presetOf, zipOf } from "../server/bundle_files.mjs";
import { assertNear, encodePng, isNear } from "../support/picture.mjs";
import { build, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

const flat = (color) => `// Café\nvoid main() {\n    gl_FragColor = vec4(${color}, 1.0);\n}\n`;
const red = flat("1.0, 0.0, 0.0");
const green = flat("0.0, 1.0, 0.0");
const small = { size: [32, 18], args: ["--fps", 10] };

describe("shader files through the API", () => {
  const elsewhere = scratch();
  let server;
  const put = (file, text, headers) => server.request("PUT", `/shaders/${file}`, text, headers);
  const read = async (path) => String((await server.request("GET", path)).bytes);
  const shows = (color) =>
    until(async () => isNear((await server.screenshot()).at(16, 9), color, 1), `${color}`);

  before(async () => {
    const header = `/*{"IMPORTED": {"dot": {"PATH": "art/dot.png"}}}*/\n#include "lib/half.glsl"\n`;
    for (const [name, content] of Object.entries({
      "whole.fs": `${header}in float v;\nvoid main() { gl_FragColor = v * halved(IMG_THIS_PIXEL(dot)); }`,
      "whole.vs": "out float v;\nvoid main() { isf_vertShaderInit(); v = 1.0; }",
      "lib/half.glsl": "vec4 halved(vec4 c) { return vec4(c.rgb / 2.0, 1.0); }",
      "art/dot.png": encodePng(2, 2, () => [200, 100, 0]),
    })) {
      fs.mkdirSync(join(elsewhere, name, ".."), { recursive: true });
      fs.writeFileSync(join(elsewhere, name), content);
    }
    server = await serve(null, { size: [640, 360], args: [...small.args, "--effects", elsewhere] });
  });
  after(() => server.stop());

  it("stores, runs, lists, gives back and deletes one", async () => {
    const { status, json } = await put("Rosé%20wine.frag", red);
    assert.deepEqual(
      [status, json.id, json.status, json.problems],
      [201, "Rosé wine", "ready", []],
    );
    await server.patch("/layers/main", { effect: json.id });
    assertNear((await server.screenshot()).at(16, 9), [255, 0, 0], 0);
    assert.deepEqual(await server.get("/shaders"), [{ file: "Rosé wine.frag", effect: json.id }]);
    assert.equal(await read("/shaders/Rosé wine.frag"), red);
    assert.equal(await read("/effects/Rosé wine/source"), red);

    await server.delete("/shaders/Rosé wine.frag");
    for (const path of ["/shaders/Rosé wine.frag", "/effects/Rosé wine"]) {
      assert.equal((await server.request("GET", path)).status, 404);
    }
  });

  it("gives an error's line whatever the line ends, and keeps the last good picture", async () => {
    await put("lines.frag", red);
    await server.patch("/layers/main", { effect: "lines" });
    const broken = flat("0.0, nothing, 0.0");
    for (const text of [broken, `\ufeff${broken.replaceAll("\n", "\r\n")}`]) {
      const { status, json } = await put("lines.frag", text);
      assert.deepEqual([status, json.status, json.problems[0].line], [200, "ready", 3]);
      assert.match(json.problems[0].message, /^[^/]*nothing/);
      assert.equal(await read("/shaders/lines.frag"), text);
    }
    assertNear((await server.screenshot()).at(16, 9), [255, 0, 0], 0);
    const header = await put("lines.frag", `/*{\n"INPUTS": [\n{"NAME" "a"}]}*/\n${red}`);
    assert.equal(header.json.problems[0].line, 3);

    assert.deepEqual((await put("lines.frag", green)).json.problems, []);
    await shows([0, 255, 0]);
  });

  it("gives the reason for one that never ends, while the show goes on", async () => {
    await put("endless.frag", green);
    await server.patch("/layers/main", { effect: "endless" });
    const loop = "float x = gl_FragCoord.x; while (x > -2.0) x = sin(x + 1.0);";
    const { json } = await put("endless.frag", `void main() { ${loop} gl_FragColor = vec4(x); }`);
    assert.match(json.problems[0].message, /never ends|hung/);
    assert.deepEqual(
      [json.status, json.problems.length, json.problems[0].line],
      ["ready", 1, null],
    );
    assertNear((await server.screenshot()).at(16, 9), [0, 255, 0], 0);
    assert.equal((await server.get("/status")).renderer.restarts, 0);
  });

  it("lets one of two people save over the same version", async () => {
    const first = await put("two.frag", flat("0.0, 0.0, 0.0"), { "if-none-match": "*" });
    const condition = { "if-match": first.headers.get("etag") };
    const replies = await Promise.all([red, green].map((text) => put("two.frag", text, condition)));
    const statuses = replies.map(({ status }) => status);
    assert.deepEqual([...statuses].sort(), [200, 412]);
    assert.equal(await read("/shaders/two.frag"), [red, green][statuses.indexOf(200)]);
    assert.equal((await put("two.frag", red, { "if-none-match": "*" })).status, 412);
  });

  it("takes a name only as a name, and nothing but shaders", async () => {
    const folder = join(server.data, "shaders");
    fs.mkdirSync(folder, { recursive: true });
    fs.symlinkSync(join(elsewhere, "whole.fs"), join(folder, "link.vs"));
    const held = fs.readdirSync(folder);
    const plugin = fs.readFileSync(join(build, "test-effects/plain-c/plain-c.so"));
    for (const [file, body, status, reason] of [
      ["..%2Fup.fs", red, 422, /slash/],
      [".hidden.fs", red, 422, /dot/],
      ["a%0Ab.fs", red, 422, /control/],
      [`${"x".repeat(300)}.fs`, red, 422, /200 bytes/],
      ["plain.so", plugin, 422, /Plugins are installed on disk/],
      ["plain.fs", plugin, 422, /binary/],
      ["wide.fs", Buffer.from(`\ufeff${red}`, "utf16le"), 422, /UTF-16/],
      ["galaxy.fs", red, 409, /already/],
      ["link.vs", red, 409, /link/],
      ["large.fs", " ".repeat((1 << 20) + 1), 413, /./],
    ]) {
      const reply = await put(file, body);
      assert.deepEqual([file, reply.status], [file, status]);
      assert.match(reply.json.detail, reason);
    }
    assert.equal((await server.request("GET", "/shaders/link.vs")).status, 409);
    assert.equal((await server.request("GET", "/effects/galaxy/source")).status, 404);
    assert.deepEqual(fs.readdirSync(folder), held);
    assert.ok(!fs.existsSync(join(server.data, "up.fs")));
  });

  it("includes its neighbours, and nothing outside its folder", async () => {
    await put("tone.glsl", "const float tone = 1.0;\n");
    const user = (name) => `#include "${name}"\n${flat("0.0, 0.0, tone")}`;
    assert.deepEqual((await put("inside.frag", user("tone.glsl"))).json.problems, []);
    const { json } = await put("outside.frag", user(join(elsewhere, "lib/half.glsl")));
    assert.equal(json.status, "failed");
    assert.match(json.problems[0].message, /nothing outside/);
  });

  it("copies a shader with its vertex shader, includes and images", async () => {
    for (const id of ["whole-copy", "whole-copy-2"]) {
      const copy = await server.post("/effects/whole/copy");
      assert.deepEqual([copy.id, copy.file, copy.problems], [id, `${id}.fs`, []]);
    }
    await server.patch("/layers/main", { effect: "whole-copy-2" });
    await shows([100, 50, 0]);
  });
});

it("takes no shader with --no-editor, and runs those that are stored", async (t) => {
  const data = scratch();
  fs.mkdirSync(join(data, "shaders"));
  fs.writeFileSync(join(data, "shaders/old.frag"), red);
  const args = [...small.args, "--no-editor", "--effect", "old"];
  const server = await serve(t, { ...small, data, args });
  const bundle = zipOf({ "preset.json": presetOf({ effect: "new" }), "shaders/new.frag": green });
  for (const call of [
    ["PUT", "/shaders/new.frag", green],
    ["DELETE", "/shaders/old.frag"],
    ["POST", "/effects/halftone/copy"],
    ["GET", "/effects/halftone/source"],
    ["PUT", "/presets/New/bundle.zip", bundle],
  ]) {
    const { status, json } = await server.request(...call);
    assert.deepEqual([call[1], status, /--no-editor/.test(json.detail)], [call[1], 403, true]);
  }
  assert.deepEqual(fs.readdirSync(join(data, "shaders")), ["old.frag"]);
  assert.equal((await server.get("/status")).editor, false);
  assertNear((await server.screenshot()).at(16, 9), [255, 0, 0], 0);
});
