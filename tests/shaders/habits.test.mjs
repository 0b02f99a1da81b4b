// Files as people write them for other hosts and for drivers that forgive. Each paints one colour.

import { test } from "node:test";
import { assertPaints, flatPng, isf, paint } from "./files.mjs";

const expected = [0.25, 0.5, 0.75];
const good = paint("0.25, 0.5, 0.75");
const body = (code) => isf({}, code);
const level = '{"NAME": "level", "TYPE": "float", "DEFAULT": 0.5}';
const usesLevel = paint("0.25, level, 0.75");
const ordinary = `/*{\n"INPUTS": [${level}]\n}*/\n// note\n#define BLUE \\\n 0.75\n${paint("0.25, level, BLUE")}\n`;

const habits = {
  "precision lines": body(`#ifdef GL_ES\nprecision mediump float;\n#endif
    precision highp int; precision lowp sampler2D; highp float zero;\n${good}`),
  "#version and #extension lines after the header": body(`#version 120
    #extension GL_OES_standard_derivatives : require
    #ifdef GL_OES_standard_derivatives
    ${paint("0.25, 0.5 * dFdx(gl_FragCoord.x), 0.75")}
    #endif`),
  "__VERSION__ branches": body(`#if __VERSION__ >= 130
    layout(location = 0) out vec4 result;
    #else
    #define result gl_FragColor
    #endif
    void main() { result = vec4(0.25, 0.5, 0.75, 1); }`),
  "a macro that stands for gl_FragColor": body(
    `out vec4 result;\n#define gl_FragColor result\n${good}`,
  ),
  gl_FragData: body("void main() { gl_FragData[0] = vec4(0.25, 0.5, 0.75, 1); }"),
  "varying and attribute": {
    "shader.fs": body(
      `varying vec2 corner;\n${paint("vec3(0.25, 0.5, 0.75) + length(corner - isf_FragNormCoord)")}`,
    ),
    "shader.vs": `attribute vec2 position; uniform mat4 projection; varying vec2 corner;
      void main() { corner = position * 0.5 + 0.5; gl_Position = projection * vec4(position, 0, 1); }`,
  },
  "a comment and code before the header": `// Mine\n/* Licence */\n/*{ old(); }*/\nconst float red = 0.25;
    /*{"INPUTS": [${level}]}*/ ${paint("red, level, 0.75")}`,
  "non-ASCII in comments": {
    "shader.fs": Buffer.from(`/*{"CREDIT": "Ren\xe9"}*/ // caf\xe9 \\\n${good}`, "latin1"),
  },
  "no-break spaces from a web page": body(good.replaceAll(" ", "\u00a0")),
  CRLF: ordinary.replaceAll("\n", "\r\n"),
  "CR alone": ordinary.replaceAll("\n", "\r"),
  "a byte-order mark, capitals and accents in the name": { "Été 50%.FS": `\ufeff${ordinary}` },
  "an untidy header": `/*{"INPUTS": [{"NAME": "level", "TYPE": "float", "DEFAULT": 9, "DEFAULT": .5,},],}*/ ${usesLevel}`,
  "a default outside its range": isf(
    { INPUTS: [{ NAME: "level", TYPE: "float", DEFAULT: 0.5, MIN: 1, MAX: 2 }] },
    usesLevel,
  ),
  "their own round, inverse and tanh": body(`float round(float x) { return 0.25; }
    mat2 inverse(mat2 m) { return m; }
    float tanh(in float x) { return x; }
    ${paint("round(7.0), inverse(mat2(0.5))[0][0], tanh(0.75)")}`),
  "another form of a built-in function": body(`int mod(int a, int b) { return a - a / b * b; }
    ${paint("float(mod(7, 3)) / 4.0, mod(vec2(2.5, 1.75), 1.0)")}`),
  "variables named sample, filter and texture": {
    "shader.fs": isf(
      {
        IMPORTED: { input: { PATH: "grey.png" } },
        INPUTS: [{ NAME: "smooth", TYPE: "float", DEFAULT: 0.25 }],
      },
      `void main() {
         float sample = smooth, filter = 0.5;
         vec4 texture = texture2D(input, vec2(0));
         gl_FragColor = vec4(sample, filter, texture.r * IMG_THIS_PIXEL(input).a, 1);
       }`,
    ),
    "grey.png": flatPng([191, 191, 191]),
  },
  "an input named like a function that it is passed to": isf(
    { INPUTS: [{ NAME: "mix", TYPE: "float", DEFAULT: 0.5 }] },
    paint("mix(vec3(0, 0, 0.5), vec3(0.5, 1, 1), mix)"),
  ),
  "an input behind a macro, and one named like its own function": isf(
    { INPUTS: ["length", "scale"].map((NAME) => ({ NAME, TYPE: "float", DEFAULT: 0.5 })) },
    `#define LENGTH length
     float scale(float x) { float precision = 1.5; return x * precision; }
     ${paint("length(vec2(0.25, 0)), LENGTH, scale(scale)")}`,
  ),
  "whole powers of negative numbers": body(
    paint("pow(TIME - 0.5, 2.0), -4.0 * pow(TIME - 0.5, 3.), 0.75 + pow(TIME - 1.0, 5) + 1.0"),
  ),
  "a function named texture": body(
    `vec3 texture(float x) { return vec3(1, 2, 3) * x; }\n${paint("texture(0.25)")}`,
  ),
  "variables that are taken to begin at zero": body(`float total;
    void add(out float sum) { sum += 0.25; }
    void main() {
      vec3 color, step = vec3(0.125, 0.25, 0.25);
      for (float i; i < 2.0; i++) color += step;
      add(total);
      gl_FragColor += vec4(color + vec3(0, 0, total), 1);
    }`),
  "arrays that are taken to begin at zero": body(`const int two = 2;
    float totals[two * 2], given[1] = float[](0.25);
    void main() {
      vec2 sample[two], step;
      sample[0] += step + 0.5;
      totals[1] += 0.75;
      gl_FragColor = vec4(given[0], sample[0].y, totals[1], 1);
    }`),
  "structs and types behind macros that are taken to begin at zero": body(`#define V vec3
    struct Light { V color; highp float sample[2], power;
    #ifdef NEVER
      float extra;
    #endif
    };
    struct Scene { Light lights[2]; };
    Scene scene;
    void main() {
      struct Local { float x; };
      Local unused;
      Light light, others[2];
      V sum;
      sum += light.color + scene.lights[1].sample[1] + others[0].power + RENDERSIZE.y;
      gl_FragColor = vec4(sum * vec3(1, 2, 3) / 16.0, 1);
    }`),
  "a macro for the word struct": body(`#define ST struct
    ST Pair { float a, b; };
    ST { float c; } unnamed;
    void main() {
      Pair pair;
      pair.b += 0.5;
      unnamed.c = 0.75;
      gl_FragColor = vec4(pair.a + 0.25, pair.b, unnamed.c, 1);
    }`),
  "ints where floats and unsigned ones belong": body(`float one() { return 1; }
    void main() { uint n = 3; gl_FragColor = vec4(one() / 4, n > 2 ? 0.5 : 0.0, float(n) / 4, 1); }`),
  "globals and constants that begin as uniforms": body(`vec2 size = RENDERSIZE;
    void main() { const float red = 2.0 / size.x; gl_FragColor = vec4(red, 2.0 / size.y, 0.75, 1); }`),
  "uniforms declared again": `/*{"INPUTS": [${level}]}*/
    uniform vec2 RENDERSIZE; uniform float TIME; uniform float level; ${paint("2.0 / RENDERSIZE.x + TIME, level, 0.75")}`,
  "a variable named like a uniform of ISF 2": body(
    `float DATE = 0.25;\n${paint("DATE, 0.5, 0.75")}`,
  ),
  "a macro defined twice": body(`#define RED 1.0\n#define RED 0.25\n${paint("RED, 0.5, 0.75")}`),
  "writing to gl_FragCoord": body(`void main() {
      gl_FragCoord.xyz = vec3(0.25, 0.5, 0.75);
      gl_FragColor = vec4(gl_FragCoord.xyz, 1);
    }`),
};

for (const [habit, files] of Object.entries(habits)) {
  test(`a file with ${habit} draws`, () => assertPaints(files, expected));
}
