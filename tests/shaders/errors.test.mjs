import assert from "node:assert/strict";
import { test } from "node:test";
import { isf, paint, refusal } from "./files.mjs";

const good = paint("1");
const pass = (keys) => isf({ PASSES: [{ TARGET: "store", ...keys }, {}] }, good);
const onLineSix = "/*{\n}*/\n#define TWO \\\n 2.0 /* a\ncomment */\nfloat x = nonsense;\n";

const mistakes = {
  "a mistake in the code": [onLineSix + good, /shader\.fs:6: .*nonsense/],
  "a mistake in a file with CRLF": [onLineSix.replaceAll("\n", "\r\n") + good, /shader\.fs:6: /],
  "a mistake in the vertex shader": [
    { "a.fs": isf({}, good), "a.vs": "void main() {\n  isf_vertShaderInit();\n  nonsense;\n}" },
    /a\.vs:3: .*nonsense/,
  ],
  "a mistake in an included file": [
    { "a.frag": `#include "lib/b.glsl"\n${good}`, "lib/b.glsl": "\nfloat x = nonsense;" },
    /lib\/b\.glsl:2: .*nonsense/,
  ],
  "a mistake after an include that is left out": [
    {
      "a.frag": `#if 0\n#include "b.glsl"\n#endif\nfloat x = nonsense;\n${good}`,
      "b.glsl": "\n\nint b;",
    },
    /a\.frag:4: .*nonsense/,
  ],
  "a mistake past line 100,000": [
    isf({}, `${"\n".repeat(100_000)}float x = nonsense;\n${good}`),
    /: \S*shader\.fs:100002: .*nonsense/,
  ],
  "a mistake after 30,000 directives": [
    isf({}, `${"#undef A\n".repeat(30_000)}float x = nonsense;\n${good}`),
    /shader\.fs:30002: .*nonsense/,
  ],
  "a mistake in mainImage": [
    { "toy.glsl": "void mainImage(out vec4 color, vec2 at) {\n  color = sample;\n}" },
    /toy\.glsl:2: .*\W(?<!_)sample/,
  ],
  "a float given to an int": [isf({}, `int x = 1.5;\n${good}`), /shader\.fs:2: /],
  "a typographic minus": [
    isf({}, `#if 0\ncafé\n#endif\nfloat x = \u22121.0;\n${good}`),
    /^[^\n]*shader\.fs:5: .*not ASCII/,
  ],
  "a missing include": [{ "a.frag": `\n#include "gone.glsl"\n${good}` }, /a\.frag:2: .*gone\.glsl/],
  "a missing vertex shader": [
    isf({}, `varying vec2 left;\n${paint("left, 0")}`),
    /left must come from .* no .*shader\.vs/,
  ],
  "a missing main": [isf({}, "float x;"), /shader\.fs.*\bmain\b/],
  "a header that is not JSON": [
    `\n/*{\n"INPUTS": [\n{"NAME" "a"}]}*/${good}`,
    /shader\.fs:4: .*':'/,
  ],
  "a missing image": [isf({ IMPORTED: { logo: { PATH: "gone.png" } } }, good), /"logo".*gone\.png/],
  "an image that is none": [
    { "a.fs": isf({ IMPORTED: { logo: { PATH: "logo.png" } } }, good), "logo.png": "text" },
    /a\.fs: the imported image "logo"/,
  ],
  "a size that names no input": [
    pass({ WIDTH: "$WIDTH / $gone" }),
    /WIDTH of the buffer "store".*\$gone/,
  ],
  "a buffer that is too wide": [
    pass({ WIDTH: "$WIDTH * 2000" }),
    /"store" would be 16000 x 4 .*8192/,
  ],
  "buffers that take too much memory": [
    pass({ WIDTH: 8192, HEIGHT: 8192, FLOAT: true, PERSISTENT: true }),
    /2048 MiB; the limit is 1024/,
  ],
  "a file of more than 1 MiB": [isf({}, good + " ".repeat(2 ** 20)), /shader\.fs.*larger than/],
};

for (const [mistake, [files, expected]] of Object.entries(mistakes)) {
  test(`${mistake} is refused with its place and cause`, async () => {
    assert.match(await refusal(files), expected);
  });
}
