// Shaders with no header: Shadertoy's, glslViewer's and The Book of Shaders'.

import { test } from "node:test";
import {
  assertColor,
  assertPaints,
  assertQuarters,
  draw,
  paint,
  quartersPng,
  save,
} from "./files.mjs";

const toy = (color) =>
  `void mainImage(out vec4 fragColor, in vec2 fragCoord) { fragColor = ${color}; }`;

test("mainImage gets its pixel, the size and the time, and its alpha is ignored", async () => {
  const picture = await draw(
    { "toy.glsl": toy("vec4(fragCoord / iResolution.xy, iTime, 0)") },
    { time: 0.4 },
  );
  assertColor(picture.at(0, 3), [0.5 / 8, 0.5 / 4, 0.4]);
  assertColor(picture.at(7, 0), [7.5 / 8, 3.5 / 4, 0.4]);
});

test("iFrame, iTimeDelta and iFrameRate follow the frames", async () => {
  const shader = toy("vec4(float(iFrame) / 10.0, iTimeDelta, iFrameRate / 10.0, 1)");
  await assertPaints({ "toy.frag": shader }, [0.2, 0.125, 0.8], { frames: 3, fps: 8 });
});

test("a channel is an image that repeats and tells its size", async () => {
  const shader = toy("texture(iChannel1, fragCoord / iChannelResolution[1].xy + 3.0)");
  const set = { iChannel1: save({ "input.png": quartersPng }) };
  assertQuarters(await draw({ "toy.glsl": shader }, { size: [2, 2], set }));
});

test("a channel declared as a cube takes an environment", async () => {
  const shader = `uniform samplerCube iChannel0;\n${toy("texture(iChannel0, vec3(1, 0, 0))")}`;
  await assertPaints({ "toy.glsl": shader }, [1, 0, 0], { set: { iChannel0: "axes" } });
});

test("a channel that is asked for a direction is read as a panorama", async () => {
  const set = { iChannel0: save({ "input.png": quartersPng }) };
  const toward = "vec3(sign(fragCoord - 1.0), 0)";
  for (const lookup of [`texture(iChannel0, ${toward})`, `textureLod(iChannel0, ${toward}, 0.0)`]) {
    assertQuarters(await draw({ "toy.glsl": toy(lookup) }, { size: [2, 2], set }));
  }
});

test("glslViewer's PLATFORM_LINUX is defined", () =>
  assertPaints({ "a.frag": `#ifdef PLATFORM_LINUX\n${paint("0, 1, 0")}\n#endif` }, [0, 1, 0]));

test("a Shadertoy shader may bring its own uniforms and main", async () => {
  const shader = `uniform vec2 iResolution;\nuniform float iTime;
    ${toy("vec4(iResolution / 10.0, iTime, 1)")}
    void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }`;
  await assertPaints({ "toy.frag": shader }, [0.8, 0.4, 0.5], { time: 0.5 });
});

test("u_resolution, u_time and v_texcoord are fed", async () => {
  const shader = `#ifdef GL_ES\nprecision mediump float;\n#endif
    uniform vec2 u_resolution, u_mouse;\nuniform float u_time;\nvarying vec2 v_texcoord;
    ${paint("gl_FragCoord.x / u_resolution.x, v_texcoord.y, u_time")}`;
  assertColor((await draw({ "book.frag": shader }, { time: 0.6 })).at(1, 0), [
    1.5 / 8,
    3.5 / 4,
    0.6,
  ]);
});

test("GLSL ES 3.00 with GLSL Sandbox's names draws", async () => {
  const shader = `#version 300 es\nprecision highp float;\nuniform float time; uniform vec2 resolution;
    out vec4 color;\nvoid main() { color = vec4(resolution / 10.0, time, 1); }`;
  await assertPaints({ "sandbox.frag": shader }, [0.8, 0.4, 0.2], { time: 0.2 });
});

test("any other uniform is a control, unless it has a value of its own", async () => {
  const shader = `uniform float u_gain; uniform float fixed_gain = 0.4;
    uniform sampler2D u_tex0; uniform vec2 u_tex0Resolution;
    ${paint("u_gain * texture2D(u_tex0, vec2(0.25, 0.75)).r, fixed_gain, u_tex0Resolution.x / 10.0")}`;
  const set = { u_gain: 0.6, u_tex0: save({ "input.png": quartersPng }) };
  await assertPaints({ "book.frag": shader }, [0.6, 0.4, 0.2], { set });
});

test("glslViewer's buffers are drawn before the picture, and last", async () => {
  const shader = `uniform sampler2D u_doubleBuffer0;
    void main() {
      vec4 sum = texture2D(u_doubleBuffer0, vec2(0.5));
    #ifdef DOUBLE_BUFFER_0
      gl_FragColor = sum + 1.0;
    #else
      gl_FragColor = vec4(sum.rgb / 4.0, 1);
    #endif
    }`;
  await assertPaints({ "sum.frag": shader }, [0.75, 0.75, 0.75], { frames: 3 });
});

test("#include finds each file from the one that names it, and takes it once", async () => {
  const files = {
    "main.frag": `#ifdef NEVER\n#include "absent.glsl"\n#include "lib/half.glsl"\n#endif
      #include "lib/quarter.glsl"\n#include "lib/half.glsl"\n${paint("quarter(), one_half(), 0")}`,
    "lib/quarter.glsl": '#include "half.glsl"\nfloat quarter() { return one_half() * one_half(); }',
    "lib/half.glsl": '#include "quarter.glsl"\nfloat one_half() { return 0.5; }',
  };
  await assertPaints(files, [0.25, 0.5, 0]);
});
