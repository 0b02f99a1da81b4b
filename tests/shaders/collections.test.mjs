// A folder of other people's shaders in a running show: subfolders, credits and notices.

import assert from "node:assert/strict";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { render, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { bufferTab, exported, fromBuffer, imageTab, input, toy } from "./exports.mjs";
import { assertColor, isf, paint, save } from "./files.mjs";

const flat = (color) => isf({}, paint(color));
const INPUTS = [{ NAME: "level", TYPE: "float", DEFAULT: 1 }];
const folder = dirname(
  save({
    "waves.fs": flat("1, 0, 0"),
    "package.json": "{}",
    "pack/waves.fs": isf({ INPUTS }, paint("0, level, 0")),
    "pack/galaxy.fs": flat("0, 0, 1"),
    "pack/deep/down.frag": '#include "../lib/whole.glsl"',
    "pack/lib/whole.glsl": paint("1, 1, 0"),
    "pack/lib/unused.glsl": "float twice(float x) { return 2.0 * x; }",
    "plugin/CMakeLists.txt": "",
    "plugin/part.frag": paint("1"),
    ".git/hidden.frag": paint("1"),
    "clear.frag": "void main() { gl_FragColor = vec4(1, 1, 1, 0); }",
    "credited.json": exported(
      [
        imageTab(`// Dunes\n// License: CC0 1.0\n${toy("1")}`, input(1, "texture", "rock.jpg")),
        bufferTab("A", toy("1"), input(0, "texture", "0c7bf5fe.png")),
        { type: "sound", code: "" },
      ],
      { name: "Dunes", username: "zoé", description: "After [url=https://example.org]this[/url]." },
    ),
    "counter.json": exported([
      bufferTab(
        "A",
        toy("iFrame == 0 ? vec4(iResolution, 1) : texture(iChannel0, p)"),
        fromBuffer(0, "A"),
      ),
      imageTab(toy("texture(iChannel0, p).x / 32.0"), fromBuffer(0, "A")),
    ]),
  }),
);

let server;
before(async () => (server = await serve(null, { args: ["--effects", folder], size: [32, 16] })));
after(() => server?.stop());

/** The ids of the folder's effects, by their paths in it. */
async function ids() {
  const own = (await server.get("/effects")).filter(({ path }) => path.startsWith(folder));
  return Object.fromEntries(own.map(({ path, id }) => [path.slice(folder.length + 1), id]));
}

test("shaders in subfolders get free ids, and what is not an effect is left out", async () => {
  assert.deepEqual(await ids(), {
    "waves.fs": "waves",
    "clear.frag": "clear",
    "credited.json": "credited",
    "counter.json": "counter",
    "pack/waves.fs": "pack-waves",
    "pack/galaxy.fs": "pack-galaxy",
    "pack/deep/down.frag": "down",
  });
  assert.equal((await server.get("/effects/waves")).name, "Waves");
  assert.equal((await server.get("/effects/pack-waves")).name, "Waves (pack)");
});

test("one with a longer id takes values, renders by that id, and travels in a bundle", async (t) => {
  await server.patch("/layers/main", { effect: "pack-waves", params: { level: 0.4 } });
  assertColor((await server.screenshot()).at(0, 0), [0, 0.4, 0]);
  const drawn = await render("pack-waves", {
    effects: [folder],
    size: [4, 4],
    set: { level: 0.6 },
  });
  assertColor(drawn.at(0, 0), [0, 0.6, 0]);

  await server.put("/presets/Waves");
  const { bytes } = await server.request("GET", "/presets/Waves/bundle.zip");
  const other = await serve(t, { size: [8, 4] });
  await other.put("/presets/Waves/bundle.zip", bytes);
  await other.post("/presets/Waves/recall", { fade: 0 });
  assertColor((await other.screenshot()).at(0, 0), [0, 0.4, 0]);
});

test("subfolders are followed as they come, move and go, and take no id that is in use", async () => {
  mkdirSync(join(folder, "a/b"), { recursive: true });
  writeFileSync(join(folder, "a/b/down.fs"), flat("1"));
  await until(async () => (await ids())["a/b/down.fs"] === "b-down", "the new shader");
  renameSync(join(folder, "a"), join(folder, "z"));
  await until(async () => {
    const now = await ids();
    return now["z/b/down.fs"] === "b-down" && !now["a/b/down.fs"];
  }, "the move");
  rmSync(join(folder, "z"), { recursive: true });
  await until(async () => !(await ids())["z/b/down.fs"], "the shader to go");
  assert.equal((await ids())["pack/deep/down.frag"], "down");
});

test("an export tells its author, its licence and what stands in", async () => {
  const effect = await server.get("/effects/credited");
  assert.deepEqual(
    [effect.name, effect.author, effect.license, effect.description],
    ["Dunes", "zoé", "CC0 1.0", "After this."],
  );
  assert.match(
    effect.notices.join("\n"),
    /iChannel1 stands in.*\n.*Gray Noise Medium.*\n.*Sound tab/,
  );
  assert.match((await server.get("/effects/counter")).license, /CC BY-NC-SA 3.0/);
});

test("an export starts again when its size changes", async () => {
  await server.patch("/layers/main", { effect: "counter" });
  assertColor((await server.screenshot()).at(0, 0), [1, 1, 1]);
  await server.patch("/layers/main", { rect: [0, 0, 0.5, 1] });
  assertColor((await server.screenshot()).at(4, 4), [0.5, 0.5, 0.5]);
});

test("a shader that is invisible says so once it is shown", async () => {
  await server.patch("/layers/main", { effect: "clear" });
  assert.match(String((await server.get("/effects/clear")).notices), /alpha of 0/);
});
