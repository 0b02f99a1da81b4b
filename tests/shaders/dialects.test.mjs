// Shaders for other hosts: gl-transitions, VS Code, GLSL Sandbox, Bonzomatic, and pasted tabs.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { tone, wav } from "../sound/wav.mjs";
import { assertNear } from "../support/picture.mjs";
import { run, scratch } from "../support/program.mjs";
import { toy } from "./exports.mjs";
import {
  assertColor,
  assertPaints,
  assertQuarters,
  draw,
  flatPng,
  isf,
  paint,
  quartersPng,
  refusal,
  save,
} from "./files.mjs";

test("a gl-transition mixes its two pictures, with the defaults in its comments", async () => {
  const shader = `uniform float gain; // = .5 ; // from 0 to 1\r
    uniform ivec2 cells; // = ivec2(2, -3)\r
    uniform vec3 ink /* = vec3(0.25) */;
    vec4 transition(vec2 p) {
      vec4 next = getToColor(p) * vec4(gain, ratio / 10.0, float(cells.x - cells.y) / 8.0, 1);
      return p.x < progress ? next : getFromColor(p) + vec4(ink, 0);
    }`;
  const set = {
    startImage: save({ "a.png": flatPng([0, 51, 0]) }),
    endImage: save({ "b.png": flatPng([255, 255, 255]) }),
    progress: 0.25,
  };
  const { at } = await draw({ "slide.glsl": shader }, { set });
  assertColor(at(1, 0), [0.5, 0.2, 5 / 8]);
  assertColor(at(2, 0), [0.25, 0.45, 0.25]);
});

test("#iChannel reads the shader itself, another one, or a picture", async () => {
  const sum = "texture(iChannel0, vec2(0.5))";
  const files = {
    "main.glsl": `#iChannel0 "self"\n#iChannel5 'file://passes/count.glsl'\n// #iChannel1 "no.png"
      ${toy(`${sum}.r + 0.1, texture(iChannel5, vec2(0.5)).g / 1000.0, 0, 0`)}`,
    "passes/count.glsl": `#iChannel0 "self"\nvoid main() { gl_FragColor = ${sum} + 200.0; }`,
  };
  await assertPaints(files, [0.3, 0.6, 0, 1], { frames: 3 });
  const picture = {
    "main.glsl": `#iChannel0 "file://./café 1.png"\n#iChannel0::MagFilter "Nearest"
      #iChannel0::WrapMode "Mirror"\n${toy("texture(iChannel0, 2.0 - p / iResolution.xy)")}`,
    "café 1.png": quartersPng,
  };
  assertQuarters(await draw(picture));
});

test("#iUniform makes controls, and #iKeyboard has no key down", async () => {
  const shader = `#iKeyboard\n#iUniform float gain = 2e-1 in { 0.0, 5.0 } step 0.2 // a slider
    #iUniform color3 ink = color3(0.4)\n#iUniform vec3 place = vec3(1.0, -6.0, 3.0)
    ${toy("gain, isKeyDown(Key_A) ? 1.0 : ink.g, (place.z - place.y) / 10.0, 1")}`;
  await assertPaints({ "a.glsl": shader }, [0.2, 0.4, 0.7], { set: { place_z: 1 } });
});

test("GLSL Sandbox's backbuffer is the last frame", () =>
  assertPaints(
    {
      "a.frag": `uniform sampler2D backbuffer;
        void main() { gl_FragColor = texture2D(backbuffer, vec2(0.5)) + vec4(0, 0.2, 0, 0.2); }`,
    },
    [0, 0.6, 0],
    { frames: 3 },
  ));

test("Bonzomatic's names are fed, and its alpha and unused images are passed over", async () => {
  const shader = `#version 420 core\nuniform float fGlobalTime; uniform vec2 v2Resolution;
    uniform sampler1D texFFT;\nlayout(r32ui) uniform coherent uimage2D[3] computeTex;
    layout(location = 0) out vec4 out_color;
    void main() {
      out_color = vec4(fGlobalTime, v2Resolution.x / 10.0, texture(texFFT, gl_FragCoord.x / 8.0 + 1.0 / 16.0).r > 0.1, 0);
    }`;
  const audio = wav(tone(6000));
  const { at } = await draw({ "a.glsl": shader }, { time: 0.5, audio });
  assertColor(at(1, 0), [0.5, 0.8, 1], "a quarter of the way to 24 kHz");
  assertColor(at(5, 0), [0.5, 0.8, 0]);
});

test("a pasted tab's channel is the keyboard, sound or noise if it is read as one", async () => {
  const quiet = "texelFetch(iChannel1, ivec2(32, 0), 0).x, texture(iChannel0, vec2(p.x, .25)).x";
  const shader = { "a.glsl": toy(`${quiet}, texture(iChannel0, vec2(p.x, .75)).x, 1`) };
  await assertPaints(shader, [0, 0, 0.5]);
  const set = { iChannel0: save({ "input.png": flatPng([51, 0, 0]) }) };
  await assertPaints(shader, [0, 0.2, 0.2], { set });

  const { data } = await draw(
    { "a.glsl": toy("texture(iChannel0, p / 256.)") },
    { size: [64, 64] },
  );
  const dark = data.filter((level, at) => at % 4 === 0 && level < 64);
  assertNear(dark.length / 64 ** 2, 0.25, 0.03, "the share of the darkest quarter");
});

test("constants may call pow, and halves are packed", () =>
  assertPaints(
    {
      "a.glsl": `const float K = pow(2.0, 3.0), L = pow(-0.5, 3.0);\nfloat list[int(pow(2., 2.))];
        ${toy("K / 10.0, -L * float(list.length()), unpackHalf2x16(packHalf2x16(vec2(0.25))).x, 1")}`,
    },
    [0.8, 0.5, 0.25],
  ));

test("a macro may stand for mainImage, or wrap it", async () => {
  await assertPaints(
    { "a.glsl": "#define mainImage(c, p) c = vec4(.2, .4, .6, 1)" },
    [0.2, 0.4, 0.6],
  );
  const halving = `#define mainImage inner(out vec4 c, in vec2 p); \\
    void mainImage(out vec4 c, in vec2 p) { inner(c, p); c.rgb *= 0.5; } \\
    void inner\n`;
  await assertPaints({ "a.glsl": halving + toy("1, 0.8, 0.4, 1") }, [0.5, 0.4, 0.2]);
});

test("a function that a macro defines may add to its out parameter", () =>
  assertPaints(
    {
      "a.glsl": `#define ADDER(name) void name(out float sum) { sum += 0.25; }
        void add(out float sum);\nADDER(add)\n#define SET(value, out) out = value
        void mainImage(out vec4 c, in vec2 p) { float x; add(x); SET(vec4(x, 0, 1, 1), c); }`,
    },
    [0.25, 0, 1],
  ));

test("an ISF rate reads as its integral", async () => {
  const INPUTS = [{ NAME: "spin", TYPE: "float", RATE: true, DEFAULT: 0.2, MIN: -1, MAX: 1 }];
  const shader = isf({ INPUTS }, paint("fract(spin)"));
  await assertPaints(shader, [0.6, 0.6, 0.6], { time: 3 });
  await assertPaints(shader, [0.25, 0.25, 0.25], { time: 90 * 86400 + 0.25, set: { spin: 1 } });
});

test("what cannot run here is refused by name, with its line", async () => {
  for (const [shader, message] of [
    [`\nin VertexData { vec2 v_texcoord; } inData;\n${paint("0")}`, /a.glsl:2: .*KodeLife/],
    ["// geekest\no=vec4(FC.xy/r,.5+.5*sin(t),1);", /a.glsl:2: .*twigl/],
    [`${toy("0")}\n${toy("1")}`, /a.glsl:2: .*Buffer tabs/],
    [`\n#iChannel0 "gone.glsl"\n${toy("0")}`, /a.glsl:2: .*"gone.glsl"/],
    ["\nvoid main() { imageLoad(computeTex[0], ivec2(0)); }", /a.glsl:2: .*Bonzomatic/],
  ]) {
    assert.match(await refusal({ "a.glsl": shader }), message);
  }
});

test("a picture that is black says why, and one that fades in does not", async () => {
  const said = async (shader) => {
    const output = join(scratch(), "a.png");
    return (await run(["render", save({ "a.frag": shader }), "-o", output, "--size", "8x4"]))
      .stderr;
  };
  const clear = "void main() { gl_FragColor = vec4(0, 1, 0, 0); }";
  assert.match(await said(clear), /alpha of 0.*#pragma opaque/);
  await assertPaints({ "a.frag": `#pragma opaque\n${clear}` }, [0, 1, 0]);
  assert.match(
    await said(`uniform float level; uniform mat4 view;\n${paint("level + view[0].x")}`),
    /level, view/,
  );
  assert.equal(
    await said("uniform float time;\nvoid main() { gl_FragColor = vec4(1, 1, 1, time); }"),
    "",
  );
});
