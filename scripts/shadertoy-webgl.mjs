#!/usr/bin/env node
// Draws Shadertoy exports in Chromium's WebGL 2, untranslated, and compares them with the pictures
// that shadertoy-sample.mjs left. Those that read the date, a picture or sound are passed over.
// Usage: shadertoy-webgl.mjs FOLDER FOLDER_OF_PICTURES [COUNT]

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/browser/chromium.mjs";
import { decodePng, difference, encodePng } from "../tests/support/picture.mjs";

const run = { width: 64, height: 36, start: 10, frames: 4, fps: 60 };
const limitSeconds = 30;
const agreeingLevels = 2;

const [folder, pictures, count = Infinity] = process.argv.slice(2);
if (!pictures) {
  console.error("Usage: shadertoy-webgl.mjs FOLDER FOLDER_OF_PICTURES [COUNT]");
  process.exit(2);
}

/** Runs in the page. Gives RGBA from the bottom row up. */
function play({ tabs, width, height, start, frames, fps }) {
  const gl = new globalThis.OffscreenCanvas(width, height).getContext("webgl2", {
    antialias: false,
  });
  gl.getExtension("EXT_color_buffer_float");
  gl.getExtension("OES_texture_float_linear");
  const common = tabs.find(({ type }) => type === "common")?.code ?? "";
  const vertex = `#version 300 es
    void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1., 0, 1); }`;
  const fragment = (code) => `#version 300 es
    precision highp float; precision highp int;
    #define HW_PERFORMANCE 1
    uniform vec3 iResolution, iChannelResolution[4]; uniform vec4 iMouse; uniform int iFrame;
    uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
    uniform highp sampler2D iChannel0, iChannel1, iChannel2, iChannel3; out vec4 the_result;
    ${common}\n${code}\n
    void main() { vec4 the_color; mainImage(the_color, gl_FragCoord.xy); the_result = the_color; }`;

  function link(code) {
    const program = gl.createProgram();
    for (const [stage, source] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment(code)],
    ]) {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
        throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    return program;
  }

  function target() {
    const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return { texture, framebuffer };
  }

  function bind({ sampler }, { texture }) {
    const set = (name, value) => gl.texParameteri(gl.TEXTURE_2D, name, value);
    const filter = sampler.filter === "nearest" ? gl.NEAREST : gl.LINEAR;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (sampler.filter === "mipmap") gl.generateMipmap(gl.TEXTURE_2D);
    set(gl.TEXTURE_MAG_FILTER, filter);
    set(gl.TEXTURE_MIN_FILTER, sampler.filter === "mipmap" ? gl.LINEAR_MIPMAP_LINEAR : filter);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      set(axis, sampler.wrap === "clamp" ? gl.CLAMP_TO_EDGE : gl.REPEAT);
  }

  const passes = ["buffer", "image"]
    .flatMap((type) => tabs.filter((tab) => tab.type === type))
    .map((tab) => ({ ...tab, program: link(tab.code) }));
  const buffers = new Map([257, 258, 259, 260].map((id) => [id, [target(), target()]]));
  for (let frame = 0; frame < frames; frame++) {
    for (const { program, inputs, outputs, type } of passes) {
      const at = (name) => gl.getUniformLocation(program, name);
      gl.useProgram(program);
      gl.uniform3f(at("iResolution"), width, height, 1);
      gl.uniform1i(at("iFrame"), frame);
      gl.uniform1f(at("iTime"), start + frame / fps);
      gl.uniform1f(at("iTimeDelta"), 1 / fps);
      gl.uniform1f(at("iFrameRate"), fps);
      gl.uniform1f(at("iSampleRate"), 44100);
      for (let channel = 0; channel < 4; channel++) {
        gl.activeTexture(gl.TEXTURE0 + channel);
        gl.uniform1i(at(`iChannel${channel}`), channel);
        gl.bindTexture(gl.TEXTURE_2D, null);
        // No texture reads as a keyboard at rest does.
        const input = inputs.findLast((each) => each.channel === channel);
        if (input?.ctype !== "buffer") continue;
        bind(input, buffers.get(input.id)[0]);
        gl.uniform3f(at(`iChannelResolution[${channel}]`), width, height, 1);
      }
      const copies = type === "buffer" ? buffers.get(outputs[0].id).reverse() : [];
      gl.bindFramebuffer(gl.FRAMEBUFFER, copies[0]?.framebuffer ?? null);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  }
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  if (gl.isContextLost()) throw new Error("the context was lost");
  gl.getExtension("WEBGL_lose_context").loseContext();
  return [...pixels];
}

const isComparable = ({ type, code, inputs }) =>
  type === "sound" ||
  (!code.includes("iDate") && inputs.every(({ ctype }) => ["buffer", "keyboard"].includes(ctype)));

const shaders = readdirSync(pictures)
  .filter((name) => /^\w+\.png$/.test(name))
  .map((name) => name.replace(".png", ""))
  .map((id) => [id, JSON.parse(readFileSync(join(folder, `${id}.json`))).Shader.renderpass])
  .filter(([, tabs]) => tabs.every(isComparable))
  .slice(0, Number(count));

const totals = { agree: 0, differ: 0, "do not draw in WebGL": 0 };
let page;
for (const [id, tabs] of shaders) {
  page ??= await (await launch()).newPage();
  const pixels = await Promise.race([
    page.evaluate(play, { tabs, ...run }).catch((error) => error),
    sleep(1000 * limitSeconds, new Error(`over ${limitSeconds} s`), { ref: false }),
  ]);
  if (pixels instanceof Error) {
    console.log(`${id}: ${pixels.message.split("\n")[0]}`);
    totals["do not draw in WebGL"]++;
    await page.context().browser().close();
    page = undefined;
    continue;
  }
  const theirs = encodePng(run.width, run.height, (x, y) => {
    const at = 4 * ((run.height - 1 - y) * run.width + x);
    return pixels.slice(at, at + 3);
  });
  const { mean } = difference(
    decodePng(theirs),
    decodePng(readFileSync(join(pictures, `${id}.png`))),
  );
  totals[mean <= agreeingLevels ? "agree" : "differ"]++;
  if (mean <= agreeingLevels) continue;
  writeFileSync(join(pictures, `${id}.webgl.png`), theirs);
  console.log(`${id}: differs by ${mean.toFixed(1)} levels on average`);
}
await page?.context().browser().close();
console.log(totals);
