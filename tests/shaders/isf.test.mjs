import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, encodePng } from "../support/picture.mjs";
import {
  assertColor,
  assertPaints,
  assertQuarters,
  draw,
  flatPng,
  isf,
  paint,
  quartersPng,
  save,
} from "./files.mjs";

const image = (NAME) => ({ NAME, TYPE: "image" });
const filter = (code, header = {}) => isf({ INPUTS: [image("inputImage")], ...header }, code);
const over = (png) => ({ set: { inputImage: save({ "input.png": png }) } });

test("each type of input gives its default, and then what is set", async () => {
  const shader = isf(
    {
      INPUTS: [
        { NAME: "level", TYPE: "float", DEFAULT: 2, MIN: 0, MAX: 8 },
        { NAME: "on", TYPE: "bool", DEFAULT: true },
        { NAME: "mode", TYPE: "long", DEFAULT: 30, VALUES: [10, 30], LABELS: ["A", "B"] },
        { NAME: "place", TYPE: "point2D", DEFAULT: [1, 3], MIN: [0, 0], MAX: [4, 4] },
        { NAME: "count", TYPE: "long", DEFAULT: 1, MIN: 0, MAX: 5 },
        { NAME: "tint", TYPE: "color", DEFAULT: [0.2, 0.4, 0.6, 0.8] },
      ],
    },
    `void main() {
       vec3 columns[3] = vec3[](vec3(level / 8.0, on, float(mode) / 40.0),
                                vec3(place / 4.0, float(count) / 5.0), tint.gba);
       gl_FragColor = vec4(columns[int(gl_FragCoord.x)], 1.0);
     }`,
  );
  const columns = async (set) => {
    const picture = await draw(shader, { size: [3, 1], set });
    return [0, 1, 2].flatMap((x) => picture.at(x, 0).slice(0, 3));
  };
  assertColor(await columns({}), [0.25, 1, 0.75, 0.25, 0.75, 0.2, 0.4, 0.6, 0.8]);
  assertColor(
    await columns({ level: 6, on: false, mode: "10", place: [4, 2], count: 4, tint: [1, 0, 1, 0] }),
    [0.75, 0, 0.25, 1, 0.5, 0.8, 0, 1, 0],
  );
});

test("an event is true in one frame", async () => {
  const shader = isf({ INPUTS: [{ NAME: "flash", TYPE: "event" }] }, paint("flash, 0.5, 0"));
  await assertPaints(shader, [1, 0.5, 0], { set: { flash: true } });
  await assertPaints(shader, [0, 0.5, 0], { set: { flash: true }, frames: 2 });
});

test("a point named mouse is set from the top left and read in its own range", async () => {
  const ranged = { NAME: "mouse", TYPE: "point2D", MIN: [-1, -1], MAX: [1, 1] };
  await assertPaints(isf({ INPUTS: [ranged] }, paint("mouse, 0")), [0.5, 0.8, 0], {
    set: { mouse: [0.75, 0.1] },
  });
  const inPixels = { NAME: "iMouse", TYPE: "point2D" };
  await assertPaints(isf({ INPUTS: [inPixels] }, paint("iMouse / 10.0, 0")), [0.2, 0.3, 0], {
    set: { iMouse: [0.25, 0.25] },
  });
});

test("coordinates begin at the bottom left", async () => {
  const picture = await draw(isf({}, paint("isf_FragNormCoord, gl_FragCoord.y / RENDERSIZE.x")));
  assertColor(picture.at(0, 3), [0.5 / 8, 0.5 / 4, 0.5 / 8]);
  assertColor(picture.at(7, 0), [7.5 / 8, 3.5 / 4, 3.5 / 8]);
});

test("TIME, TIMEDELTA and FRAMEINDEX follow the frames", async () => {
  const shader = isf({}, paint("TIME / 4.0, TIMEDELTA, float(FRAMEINDEX) / 10.0"));
  await assertPaints(shader, [0.25, 0, 0], { time: 1 });
  await assertPaints(shader, [0.5, 0.25, 0.4], { time: 1, fps: 4, frames: 5 });
});

test("TIME moves evenly after 90 days, and a wave crosses its wrap without a jump", async () => {
  const shader = isf({}, paint("fract(TIME * 4.0), 0.5 + 0.5 * sin(0.7 * TIME), 0"));
  const ninetyDays = 90 * 86400;
  for (const time of [ninetyDays + 1 / 60, ninetyDays + 2 / 60, 7099.99, 7100.01]) {
    const [saw, wave] = (await draw(shader, { time })).at(0, 0);
    assertNear(saw, ((time * 4) % 1) * 255, 1.5, `the sawtooth at ${time}`);
    if (time < ninetyDays) assertColor([wave], [0.5 + 0.5 * Math.sin(0.7 * time)]);
  }
});

test("DATE is today's", async () => {
  const stamp = (date) => [date.getFullYear() - 2000, date.getMonth() + 1, date.getDate()];
  const before = stamp(new Date());
  const picture = await draw(isf({}, paint("(DATE.xyz - vec3(2000, 0, 0)) / 255.0")));
  const drawn = String(picture.at(0, 0).slice(0, 3));
  assert.ok([before, stamp(new Date())].map(String).includes(drawn), drawn);
});

test("every IMG_ function finds the same pixel of an image that has its own size", async () => {
  for (const lookup of [
    "IMG_THIS_PIXEL(inputImage)",
    "IMG_THIS_NORM_PIXEL(inputImage)",
    "IMG_NORM_PIXEL(inputImage, vec2(isf_FragNormCoord.x, max(isf_FragNormCoord.y, 0.0)))",
    "IMG_PIXEL (\n inputImage, isf_FragNormCoord * IMG_SIZE(inputImage))",
    "IMG_PIXEL(inputImage, isf_FragNormCoord * _inputImage_imgRect.zw)",
    "texture2D(inputImage, _inputImage_normTexCoord)",
  ]) {
    assertQuarters(
      await draw(filter(`void main() { gl_FragColor = ${lookup}; }`), over(quartersPng)),
    );
  }
});

test("an image is clamped at its edges", async () => {
  const shader = filter(paint("IMG_NORM_PIXEL(inputImage, vec2(1.25, 1.25))"));
  await assertPaints(shader, [0, 1, 0], over(quartersPng));
});

test("a shader reads and writes straight alpha", async () => {
  const glass = over(flatPng([255, 102, 0, 128]));
  await assertPaints(filter(paint("IMG_THIS_PIXEL(inputImage).rga")), [1, 0.4, 0.5], glass);
  const handedOn = `vec4 look(sampler2D picture) { return IMG_THIS_PIXEL(picture); }
    void main() { gl_FragColor = look(inputImage); }`;
  await assertPaints(filter(handedOn), [0.5, 0.2, 0], glass);
  await assertPaints(
    isf({}, "void main() { gl_FragColor = vec4(4, 1, -1, 0.25); }"),
    [0.25, 0.25, 0],
  );
});

const twoPasses = (pass, first, second) =>
  isf(
    { PASSES: [{ TARGET: "store", ...pass }, {}] },
    `void main() { gl_FragColor = PASSINDEX == 0 ? vec4(${first}) : vec4(vec3(${second}), 1); }`,
  );

test("a float buffer holds 4, and another one clamps it to 1", async () => {
  const read = "IMG_THIS_PIXEL(store).rgb / 8.0";
  await assertPaints(twoPasses({ FLOAT: true }, "4, 4, 4, 1", read), [0.5, 0.5, 0.5]);
  await assertPaints(twoPasses({}, "4, 4, 4, 1", read), [0.125, 0.125, 0.125]);
});

test("a buffer's alpha is data and leaves its colour alone", async () => {
  await assertPaints(
    twoPasses({}, "0.8, 0.4, 0, 0.2", "IMG_THIS_PIXEL(store).rga"),
    [0.8, 0.4, 0.2],
  );
});

test("a persistent buffer lasts from frame to frame, and another one does not", async () => {
  const counter = (pass) =>
    twoPasses(pass, "IMG_THIS_PIXEL(store) + 0.2", "IMG_THIS_PIXEL(store).rgb");
  await assertPaints(counter({ PERSISTENT: true }), [0.8, 0.8, 0.8], { frames: 4 });
  await assertPaints(counter({}), [0.2, 0.2, 0.2], { frames: 4 });
});

test("a shader that fills its buffer while TIME is small does so at any time of the show", async () => {
  const shader = (sum) =>
    twoPasses({ PERSISTENT: true }, sum, "IMG_THIS_PIXEL(store).r, TIME / 100.0, 0");
  const seeded = shader("TIME < 0.1 ? vec4(0.4) : IMG_THIS_PIXEL(store) + 0.2");
  await assertPaints(seeded, [0.8, 0.52, 0], { time: 50, fps: 1, frames: 3 });
  await assertPaints(shader("vec4(0.2)"), [0.2, 0.5, 0], { time: 50 });
});

test("passes that share a target each see the one before, and the last is shown", async () => {
  const shader = isf(
    { PASSES: [{ TARGET: "sum" }, { TARGET: "sum" }, { TARGET: "sum" }] },
    paint("IMG_THIS_PIXEL(sum).r + 0.2, float(PASSINDEX) / 4.0, isf_FragNormCoord.y"),
  );
  assertColor((await draw(shader)).at(0, 0), [0.6, 0.5, 3.5 / 4]);
});

test("a buffer's size follows an expression of the picture's size and the inputs", async () => {
  const shader = isf(
    {
      INPUTS: [{ NAME: "parts", TYPE: "float", DEFAULT: 3, MIN: 0, MAX: 100 }],
      PASSES: [{ TARGET: "small", WIDTH: "max (floor($WIDTH / $parts), 2.0)", HEIGHT: 7 }, {}],
    },
    `void main() {
       gl_FragColor = PASSINDEX == 0 ? vec4(RENDERSIZE.x / 255.0)
                                     : vec4(IMG_THIS_PIXEL(small).r, IMG_SIZE(small) / 255.0, 1);
     }`,
  );
  const sizes = async (set) => (await draw(shader, { size: [100, 4], set })).at(0, 0);
  assert.deepEqual(await sizes({}), [33, 33, 7, 255]);
  assert.deepEqual(await sizes({ parts: 80 }), [2, 2, 7, 255]);
});

for (const ending of ["vs", "VERT"])
  test(`a .${ending} file hands on values and moves the corners`, async () => {
    const picture = await draw({
      "half.fs": isf({}, `varying float shade;\n${paint("shade, 0, 1")}`),
      [`half.${ending}`]: `varying float shade;
      void main() { isf_vertShaderInit(); shade = 0.4; gl_Position.x = min(gl_Position.x, 0.0); }`,
    });
    assertColor(picture.at(3, 0), [0.4, 0, 1]);
    assertColor(picture.at(4, 0), [0, 0, 0]);
  });

test("an imported image is found from the shader's folder, by name or in a list", async () => {
  const PATH = "../pictures/four corners.png";
  for (const IMPORTED of [{ logo: { PATH } }, [{ NAME: "logo", PATH }, { PASSINDEX: 0 }]]) {
    const shader = isf({ IMPORTED }, paint("IMG_THIS_PIXEL(logo)"));
    assertQuarters(await draw({ "fx/logo.fs": shader, "pictures/four corners.png": quartersPng }));
  }
});

test("six imported files are the faces of a cube map in OpenGL's order, top row up", async () => {
  const names = [0, 1, 2, 3, 4, 5].map((face) => `${face}.png`);
  const face = (index) => encodePng(8, 8, (x, y) => [index * 51, y < 4 ? 255 : 0, 0]);
  const picture = await draw(
    {
      "cube.fs": isf(
        { IMPORTED: { room: { TYPE: "cube", PATH: names } } },
        `void main() {
           vec3 ways[6] = vec3[](vec3(2, 1, 0), vec3(-2, 1, 0), vec3(0, 2, -1), vec3(0, -2, 1),
                                 vec3(0, 1, 2), vec3(0, 1, -2));
           gl_FragColor = textureLod(room, ways[int(gl_FragCoord.x)], 0.0);
         }`,
      ),
      ...Object.fromEntries(names.map((name, index) => [name, face(index)])),
    },
    { size: [6, 1] },
  );
  names.forEach((name, index) => assertColor(picture.at(index, 0), [index / 5, 1, 0], name));
});

test("a cube input takes an environment", async () => {
  const shader = isf(
    { INPUTS: [{ NAME: "room", TYPE: "cube" }] },
    paint("textureCube(room, vec3(0, 1, 0))"),
  );
  await assertPaints(shader, [0, 0, 1], { set: { room: "axes" } });
});

test("audio inputs hold silence, as many samples of it as they ask for", async () => {
  const INPUTS = [
    { NAME: "wave", TYPE: "audio" },
    { NAME: "bands", TYPE: "audioFFT", MAX: 16 },
  ];
  const color = "IMG_THIS_PIXEL(wave).r, IMG_THIS_PIXEL(bands).r, IMG_SIZE(bands).x / 64.0";
  await assertPaints(isf({ INPUTS }, paint(color)), [0.5, 0, 0.25]);
});

test("ISF 1 has other names for the same things", async () => {
  const code = `void main() {
      gl_FragColor = vec4(IMG_THIS_PIXEL(sum).r + 0.2, vv_FragNormCoord.x, IMG_SIZE(sum).x / 10.0, 1);
    }`;
  const old = (buffers) => ({
    "old.fs": `/*{"PERSISTENT_BUFFERS": ${buffers}, "PASSES": [{"TARGET": "sum"}]}*/ ${code}`,
    "old.vs": "void main() { vv_vertShaderInit(); }",
  });
  assertColor((await draw(old('["sum"]'), { frames: 3 })).at(0, 0), [0.6, 0.5 / 8, 0.8]);
  await assertPaints(old('{"sum": {"WIDTH": 1}}'), [0.6, 0.5, 0.1], { frames: 3 });
});

test("an effect for a MadMapper surface filters the whole picture", async () => {
  const shader = filter(`uniform vec4 modulationColor;
    out vec4 out_color;
    void main() { out_color = MM_SHADER_THIS_NORM_PIXEL() * modulationColor; }`);
  assertQuarters(await draw(shader, over(quartersPng)));
});
