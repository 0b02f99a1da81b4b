// Shader files in a running show.

import assert from "node:assert/strict";
import { renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { isNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { assertColor, flatPng, isf, paint, save } from "./files.mjs";

const image = (NAME) => ({ NAME, TYPE: "image" });
const flat = (color) => isf({}, paint(color));
const folder = dirname(
  save({
    "Warm Orange.fs": flat("1, 0.4, 0"),
    "blue.fs": flat("0, 0, 1"),
    "edited.fs": flat("1, 0, 0"),
    "mended.fs": flat("0, 1, 0"),
    "parts.fs": isf(
      { IMPORTED: { logo: { PATH: "art/logo.png" } } },
      `#include "lib/blue.h"\nvarying float green;\n${paint("IMG_THIS_PIXEL(logo).r, green, BLUE")}`,
    ),
    "parts.vs": "varying float green;\nvoid main() { isf_vertShaderInit(); green = 0.0; }",
    "art/logo.png": flatPng([0, 0, 0]),
    "lib/blue.h": "#define BLUE 0.0",
    "negative.fs": isf(
      { INPUTS: [image("inputImage")] },
      paint("1.0 - IMG_THIS_PIXEL(inputImage).rgb"),
    ),
    "split.fs": isf(
      { INPUTS: [image("startImage"), image("endImage"), { NAME: "progress", TYPE: "float" }] },
      paint("isf_FragNormCoord.x < 0.5 ? IMG_THIS_PIXEL(startImage) : IMG_THIS_PIXEL(endImage)"),
    ),
    "hover.frag": `uniform vec2 u_mouse, u_resolution;\n${paint("u_mouse / u_resolution, 1")}`,
    "drag.glsl": `void mainImage(out vec4 color, vec2 at) {
        color = vec4(iMouse.x, abs(iMouse.z), iMouse.z > 0.0 ? iResolution.x : 0.0, 0) / iResolution.x;
      }`,
    "converted.fs": isf(
      { INPUTS: [{ NAME: "iMouse", TYPE: "point2D" }] },
      paint("iMouse.xz / RENDERSIZE.x, iMouse.z > 0.0"),
    ),
    "stored.fs": isf(
      {
        INPUTS: [
          { NAME: "write", TYPE: "bool", DEFAULT: true },
          { NAME: "side", TYPE: "float", DEFAULT: 2 },
        ],
        PASSES: [{ TARGET: "kept", PERSISTENT: true, WIDTH: "$side", HEIGHT: "$side" }],
      },
      paint("write ? 0.6 : IMG_PIXEL(kept, gl_FragCoord.xy).r, RENDERSIZE.x / 10.0, 0"),
    ),
  }),
);

let server;
before(async () => (server = await serve(null, { args: ["--effects", folder], size: [32, 16] })));
after(() => server?.stop());

const change = (body) => server.patch("/layers/main", body);
const color = async (x = 0) => (await server.screenshot()).at(x, 0);
const write = (name, contents) => writeFileSync(join(folder, name), contents);
const becomes = (expected) =>
  until(
    async () =>
      isNear(
        await color(),
        expected.map((part) => part * 255),
        1.5,
      ),
    `${expected}`,
  );

test("a shader file is listed under its name, with its kind", async () => {
  const effects = await server.get("/effects");
  const kindOf = (id) => effects.find((effect) => effect.id === id).kind;
  assert.deepEqual(["Warm Orange", "negative", "split"].map(kindOf), [
    "generator",
    "filter",
    "transition",
  ]);
});

test("a save shows, whether made in place or by renaming", async () => {
  await change({ effect: "edited" });
  assertColor(await color(), [1, 0, 0]);
  write("edited.fs", flat("0, 1, 0"));
  await becomes([0, 1, 0]);
  write("edited.tmp", flat("0, 1, 1"));
  renameSync(join(folder, "edited.tmp"), join(folder, "edited.fs"));
  await becomes([0, 1, 1]);
});

test("a broken save is reported with its line, and leaves the last good picture", async () => {
  await change({ effect: "mended" });
  assertColor(await color(), [0, 1, 0]);
  for (const [text, place] of [
    [isf({}, `\n${paint("nonsense")}`), "mended.fs:3"],
    [`/*{"INPUTS": [\n}*/ ${paint("1")}`, "mended.fs:2"],
  ]) {
    write("mended.fs", text);
    await until(async () => (await server.get("/effects/mended")).error?.includes(place), place);
    assertColor(await color(), [0, 1, 0]);
  }
  write("mended.fs", flat("1, 1, 0"));
  await becomes([1, 1, 0]);
  await until(async () => (await server.get("/effects/mended")).error === null, "the error to go");
});

test("a save of the vertex shader, an include or an imported image shows too", async () => {
  await change({ effect: "parts" });
  assertColor(await color(), [0, 0, 0]);
  write("parts.vs", "varying float green;\nvoid main() { isf_vertShaderInit(); green = 1.0; }");
  await becomes([0, 1, 0]);
  write("lib/blue.h", "#define BLUE 1.0");
  await becomes([0, 1, 1]);
  write("art/logo.png", flatPng([102, 0, 0]));
  await becomes([0.4, 1, 1]);
});

test("a filter works on the layer under it", async () => {
  await change({ effect: "Warm Orange" });
  await server.post("/layers", { id: "top", effect: "negative" });
  const filtered = await color();
  await server.delete("/layers/top");
  assertColor(filtered, [0, 0.6, 1]);
});

test("a transition gets both pictures of a fade", async () => {
  await change({ effect: "Warm Orange" });
  await color();
  await change({ effect: "blue", fade: 60, transition: "split" });
  assertColor(await color(0), [1, 0.4, 0]);
  assertColor(await color(31), [0, 0, 1]);
});

test("u_mouse follows the pointer, and iMouse a drag", async () => {
  const point = (type, x) => server.post("/pointer", { type, x, y: 0.25 });
  await change({ effect: "hover" });
  await point("move", 0.4);
  assertColor(await color(), [0.4, 0.75, 1]);

  await change({ effect: "drag" });
  await point("down", 0.2);
  assertColor(await color(), [0.2, 0.2, 1]);
  await point("move", 0.8);
  assertColor(await color(), [0.8, 0.2, 1]);
  await point("up", 0.8);
  await point("move", 0.1);
  assertColor(await color(), [0.8, 0.2, 0]);
});

test("an ISF point named iMouse has Shadertoy's z too", async () => {
  const point = (type, x) => server.post("/pointer", { type, x, y: 0.25 });
  await change({ effect: "converted" });
  await point("down", 0.2);
  assertColor(await color(), [0.2, 0.2, 1]);
  await point("move", 0.8);
  assertColor(await color(), [0.8, 0.2, 1]);
  await point("up", 0.8);
  assertColor(await color(), [0.8, 0, 0]);
});

test("a persistent buffer keeps its picture at a new size, and loses it on a seek", async () => {
  await change({ effect: "stored" });
  assertColor(await color(), [0.6, 0.2, 0]);
  await change({ params: { write: false, side: 5 } });
  assertColor(await color(), [0.6, 0.5, 0]);
  await server.patch("/output", { time: 100 });
  assertColor(await color(), [0, 0.5, 0]);
});
