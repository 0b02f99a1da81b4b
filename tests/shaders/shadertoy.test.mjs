// Shadertoy's JSON exports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { tone, wav } from "../sound/wav.mjs";
import { bufferTab, commonTab, exported, fromBuffer, imageTab, input, toy } from "./exports.mjs";
import { assertColor, assertPaints, draw, quartersPng, refusal, save } from "./files.mjs";

const file = (...tabs) => ({ "toy.json": exported(tabs) });
const first = "texelFetch(iChannel0, ivec2(0), 0)";

test("buffers run in turn with Common, see this frame of those before, and hold floats", () =>
  // A counts -1000 a frame, and reads B's last frame. B copies A.
  assertPaints(
    file(
      imageTab(toy(`${first}.xy / -5000.0, ${first}.z * 1e4, 0`), fromBuffer(0, "B")),
      commonTab("const float STEP = -1000.0;"),
      bufferTab(
        "A",
        toy(`${first}.x + STEP, texelFetch(iChannel3, ivec2(0), 0).x, 2e-5, 0`),
        fromBuffer(0, "A"),
        fromBuffer(3, "B"),
      ),
      bufferTab("B", toy(first), fromBuffer(0, "A")),
    ),
    [0.6, 0.4, 0.2, 1],
    { frames: 3 },
  ));

test("buffers that are not listed from A to D run as listed, as on the site", () =>
  assertPaints(
    file(
      bufferTab("D", toy("0, 1, 0, 0")),
      bufferTab("A", toy(first), fromBuffer(0, "D")),
      imageTab(toy(first), fromBuffer(0, "A")),
    ),
    [0, 1, 0],
  ));

test("an export finds itself in WebGL 2", () =>
  assertPaints(
    file(imageTab(`#if defined(GL_ES) && __VERSION__ == 300\n${toy("0, 1, 0, 0")}\n#endif`)),
    [0, 1, 0],
  ));

test("an export may declare the site's uniforms otherwise for another host", () => {
  const shader = `#ifdef ELSEWHERE
    uniform vec2 iResolution;
    uniform float iFrame;
    #endif
    ${toy("iResolution.z / 2.0, iFrame % 2, 0, 0")}`;
  return assertPaints(file(imageTab(shader)), [0.5, 1, 0], { frames: 2 });
});

test("a sampler of the shader's own reads each tab's first channel, as WebGL's unit 0", () =>
  assertPaints(
    file(
      commonTab("uniform sampler2D own; vec4 read() { return texelFetch(own, ivec2(0), 0); }"),
      bufferTab("A", toy("0.25, 0.5, 1, 0")),
      bufferTab("B", toy("read().bgra"), fromBuffer(0, "A")),
      imageTab(toy("read()"), fromBuffer(0, "B"), fromBuffer(1, "A")),
    ),
    [1, 0.5, 0.25],
  ));

test("a division by a constant zero gives infinity, as on a GPU", () => {
  const shader = `float ramp(float x, float width) { return clamp(x / width, 0.0, 1.0); }
    float rise(float x, vec2 size) { return clamp(x / size.y, 0.0, 1.0); }
    const int six = 6, two = six / (3), three = six / two;
    float list[six / two];
    ${toy("ramp(p.x, 0.0) * rise(p.x, vec2(1, 0)), smoothstep(0.25, 0.25, p.y) / 2.0, float(7 / three) / (8.0 + 0.0), 1")}`;
  return assertPaints(file(imageTab(shader)), [1, 0.5, 0.25]);
});

test("a sign before a negative macro, and a bad directive that is left out, do no harm", () => {
  const shader = `#define LOW -0.25\n#if 0\n#elseif 1\n#endif\n${toy("-LOW, 0.25-LOW, 0, 0")}`;
  return assertPaints(file(imageTab(shader)), [0.25, 0.5, 0]);
});

test("the page's own export is read, with a byte-order mark and CRLF", () => {
  const inputs = [{ channel: 0, type: "buffer", id: "XsXGR8", filepath: "" }];
  const renderpass = [
    { type: "buffer", outputs: [{ id: "XsXGR8" }], code: toy("0, 1, 0, 0") },
    { type: "image", inputs, code: `// a comment that goes on \\\r\nto here\r\n${toy(first)}` },
  ];
  const text = JSON.stringify([{ renderpass }], null, 1).replaceAll("\n", "\r\n");
  return assertPaints({ "Toy.JSON": `\uFEFF${text}` }, [0, 1, 0]);
});

test("a buffer has its full size before it is drawn, and an empty channel is black", () =>
  assertPaints(
    file(
      bufferTab(
        "A",
        toy("vec2(textureSize(iChannel0, 0).x, iChannelResolution[0].y) / 10.0, 0, 0"),
        fromBuffer(0, "A"),
      ),
      imageTab(toy("texture(iChannel1, p) + texture(iChannel0, p)"), fromBuffer(1, "A")),
    ),
    [0.8, 0.4, 0],
  ));

test("each channel has its own filter and wrap", () => {
  // Texel x of 8 holds x / 8. The place is 3/4 of the way from texel 1 to 2, one turn on.
  const at = "vec2(1.0 + 2.25 / 8.0, 0.5)";
  const [a, b, c] = [0, 1, 2].map((channel) => `texture(iChannel${channel}, ${at}).x`);
  return assertPaints(
    file(
      bufferTab("A", toy("floor(p.x) / 8.0")),
      imageTab(
        toy(`${a}, ${b}, ${c} - textureLod(iChannel3, vec2(0), 9.0).x, 1`),
        fromBuffer(0, "A", { wrap: "repeat" }),
        fromBuffer(1, "A", { wrap: "repeat", filter: "nearest" }),
        fromBuffer(2, "A"),
        fromBuffer(3, "A", { filter: "mipmap" }),
      ),
    ),
    [1.75 / 8, 2 / 8, (7 - 3.5) / 8],
  );
});

test("one of the site's pictures is one parameter, and each channel flips it or not", async () => {
  const picture = await draw(
    file(
      imageTab(
        toy(`p.x < 4.0 ? ${first} : texelFetch(iChannel2, ivec2(0), 0)`),
        input(0, "texture", "photo.jpg"),
        input(2, "texture", "photo.jpg", { vflip: "false", filter: "mipmap" }),
      ),
    ),
    { set: { iChannel0: save({ "input.png": quartersPng }) } },
  );
  assertColor(picture.at(0, 0), [0, 0, 1], "the bottom left");
  assertColor(picture.at(7, 0), [1, 0, 0], "the top left");
});

test("the noise is even, and its green is its red 37 and 17 texels on", async () => {
  const texel = (offset) => `texelFetch(iChannel0, (ivec2(p) + ivec2(${offset})) & 255, 0)`;
  const { data } = await draw(
    file(
      imageTab(
        toy(`${texel("0")}.r, ${texel("37, 17")}.g, texture(iChannel1, vec3(p, p.y) / 32.0).r, 1`),
        input(0, "texture", "f735bee5.png", { vflip: "false" }),
        input(1, "volume", "27012b4e.bin", { wrap: "repeat" }),
      ),
    ),
    { size: [64, 64] },
  );
  const [red, green, blue] = [0, 1, 2].map((part) => data.filter((_, at) => at % 4 === part));
  assert.deepEqual(green, red);
  for (const levels of [red, blue]) {
    const mean = (of) => levels.reduce((sum, level) => sum + of(level), 0) / levels.length;
    const spread = Math.sqrt(mean((level) => (level - 127.5) ** 2));
    assertNear([mean((level) => level), spread], [127.5, 256 / Math.sqrt(12)], 8);
  }
});

test("the font has its glyphs in the order of their codes, with distances", async () => {
  const middle = (glyph) => {
    const code = glyph.charCodeAt(0);
    return `texture(iChannel0, (vec2(${code % 16}, ${15 - (code >> 4)}) + 0.5) / 16.0)`;
  };
  const shader = toy(`${middle("|")}.x, ${middle("|")}.w < 0.5, ${middle("_")}.w < 0.6, 1`);
  await assertPaints(file(imageTab(shader, input(0, "texture", "08b42b43.png"))), [1, 1, 0]);
});

test("a cube map is an environment, and no key is down", () =>
  assertPaints(
    file(
      imageTab(
        toy("texture(iChannel0, vec3(1, 0, 0)) + texelFetch(iChannel1, ivec2(32, 0), 0).x"),
        input(0, "cubemap", "forest.png"),
        input(1, "keyboard"),
      ),
    ),
    [1, 0, 0],
    { set: { iChannel0: "axes" } },
  ));

test("music is the sound input: the spectrum to 12 kHz, and the wave above it", async () => {
  const music = file(imageTab(toy("texelFetch(iChannel0, ivec2(p), 0)"), input(0, "music")));
  const row = ({ at }, y) => Array.from({ length: 512 }, (_, x) => at(x, 1 - y)[0]);
  const audio = wav(tone(3000));
  const heard = await draw(music, { size: [512, 2], audio, time: 0.5 });
  const spectrum = row(heard, 0);
  assertNear(spectrum.indexOf(Math.max(...spectrum)), (3000 / 12000) * 512, 1, "the peak");
  assert.ok(Math.min(...row(heard, 1)) < 100 && Math.max(...row(heard, 1)) > 155);
  const silent = await draw(music, { size: [512, 2] });
  assertNear([Math.max(...row(silent, 0)), ...row(silent, 1)], [0, 128, 128], 1, "silence");
});

test("an error names its tab, and its line there", async () => {
  const broken = "\n\nfloat f() { return nothing; }";
  const plain = toy("1");
  for (const [tabs, place] of [
    [[commonTab(broken), imageTab(plain)], "Common"],
    [[commonTab("\n\n\n\n"), bufferTab("C", broken + plain), imageTab(plain)], "Buffer C"],
    [[bufferTab("A", plain), imageTab(broken + plain)], "Image"],
  ]) {
    assert.match(await refusal(file(...tabs)), new RegExp(`toy.json \\(${place}\\):3: .*nothing`));
  }
});

test("what is not a whole export is refused with the cause", async () => {
  const image = imageTab(toy("1"));
  for (const [text, message] of [
    [exported([image, { type: "cubemap", name: "Cube A", code: "" }]), /Cubemap tab "Cube A"/],
    [exported([commonTab("")]), /no Image tab/],
    [exported([imageTab("", input(4, "keyboard"))]), /channel must be/],
    [exported([image]).slice(0, -9), /not valid JSON/],
    [JSON.stringify([{ renderpass: [image] }, { renderpass: [image] }]), /holds 2 shaders/],
  ]) {
    assert.match(await refusal({ "toy.json": text }), message);
  }
});
