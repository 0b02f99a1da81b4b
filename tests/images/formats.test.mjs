import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { assertNear, encodePng } from "../support/picture.mjs";
import { render, run, scratch } from "../support/program.mjs";
import {
  assertQuarters,
  bareLens,
  convert,
  ffmpeg,
  quartered,
  quarters,
  size,
  vips,
} from "./files.mjs";

const folder = scratch();
const original = `${folder}/original.png`;
writeFileSync(original, quartered());

const shown = (image) => render("glass-lens", { size, set: { ...bareLens, image } });

// Each is saved under a name that says nothing true about it.
const kinds = {
  "a progressive JPEG": ["JPEG", "-interlace JPEG -sampling-factor 2x2", 3],
  "a CMYK JPEG": ["JPEG", "-colorspace CMYK", 3],
  "a palette PNG": ["PNG8", "-strip", 1],
  "an interlaced 16-bit PNG": ["PNG48", "-interlace PNG", 1],
  "a BMP with alpha": ["BMP", "-type TrueColorAlpha", 1],
  "a run-length coded BMP": ["BMP3", "-type Palette -compress RLE", 1],
  "a WebP file": ["WEBP", "-define webp:lossless=true", 1],
  "a 16-bit TIFF file": ["TIFF", "-depth 16 -compress LZW", 1],
  "a GIF of one frame": ["GIF", "-strip", 1],
  "a Radiance HDR file": ["HDR", "-colorspace RGB", 2],
};
for (const [kind, [format, options, tolerance]] of Object.entries(kinds)) {
  test(`${kind} is shown in its own colours`, async () => {
    const file = `${folder}/Été 100% ${kind}.WEBP`;
    writeFileSync(file, convert(original, ...options.split(" "), `${format}:-`));
    assertQuarters(await shown(file), quarters, tolerance, kind);
  });
}

test("a run-length coded TGA is shown in its own colours", async () => {
  ffmpeg("-i", original, "-rle", "1", `${folder}/coded.tga`);
  assertQuarters(await shown(`${folder}/coded.tga`), quarters, 1, "TGA");
});

for (const ending of ["heic", "avif"]) {
  test(`a ${ending} file is shown in its own colours`, async () => {
    vips("copy", original, `${folder}/photo.${ending}[Q=90]`);
    assertQuarters(await shown(`${folder}/photo.${ending}`), quarters, 3, ending);
  });
}

test("an OpenEXR file's linear light is shown in sRGB", async () => {
  const linear = "-colorspace RGB -set colorspace sRGB -depth 16".split(" ");
  convert(original, ...linear, `${folder}/linear.ppm`);
  ffmpeg("-i", `${folder}/linear.ppm`, `${folder}/linear.exr`);
  assertQuarters(await shown(`${folder}/linear.exr`), quarters, 2, "OpenEXR");
});

for (const profile of ["p3", "cmyk"]) {
  test(`a picture with a ${profile} profile is converted by it`, async () => {
    const file = `${folder}/${profile}.jpg`;
    const muted = quarters.map((color) => color.map((level) => 70 + level / 2));
    writeFileSync(`${folder}/muted.png`, quartered(muted));
    const options = ["--input-profile=srgb", "--black-point-compensation"];
    vips("icc_transform", `${folder}/muted.png`, `${file}[Q=100]`, profile, ...options);
    assertQuarters(await shown(file), muted, profile === "p3" ? 2 : 8, profile);
    const stripped = `${folder}/stripped.jpg`;
    convert(file, "-strip", stripped);
    await assert.rejects(async () => assertQuarters(await shown(stripped), muted, 4, "stripped"));
  });
}

const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
     width="6" height="4"><rect width="6" height="4" fill="#0000c8"/>${body}</svg>`;

test("a small SVG is sharp at a large size", async () => {
  writeFileSync(`${folder}/edge.svg`, svg(`<rect width="2.5" height="4" fill="#c80000"/>`));
  const set = { ...bareLens, image: `${folder}/edge.svg` };
  const picture = await render("glass-lens", { size: [480, 320], set });
  assertNear(picture.at(199, 20), [200, 0, 0], 2, "left of the edge");
  assertNear(picture.at(200, 20), [0, 0, 200], 2, "right of the edge");
});

test("an SVG shows the data inside it, and no other file", async () => {
  const showing = (href) => {
    writeFileSync(`${folder}/ref.svg`, svg(`<image width="6" height="4" xlink:href="${href}"/>`));
    return shown(`${folder}/ref.svg`);
  };
  const inside = `data:image/png;base64,${quartered().toString("base64")}`;
  assertQuarters(await showing(inside), quarters, 1, "data");
  for (const href of ["original.png", original, `file://${original}`]) {
    assertQuarters(await showing(href), Array(4).fill([0, 0, 200]), 1, href);
  }
});

test("a grey PNG with alpha is shown over black", async () => {
  const greyAndAlpha = [
    [200, 255],
    [100, 255],
    [200, 51],
    [255, 0],
  ];
  writeFileSync(`${folder}/rgba.png`, quartered(greyAndAlpha.map(([g, a]) => [g, g, g, a])));
  convert(`${folder}/rgba.png`, "-define", "png:color-type=4", `${folder}/grey.png`);
  const expected = greyAndAlpha.map(([grey, alpha]) => Array(3).fill((grey * alpha) / 255));
  assertQuarters(await shown(`${folder}/grey.png`), expected, 1, "grey");
});

/** An EXIF segment that holds only the orientation, big-endian as in most phones' photographs. */
function exifSegment(orientation) {
  const directory = `0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const segment = `ffe1 0022 457869660000 4d4d002a00000008 ${directory}`;
  return Buffer.from(segment.replaceAll(" ", ""), "hex");
}

// How a camera stores an upright scene, for each value in the EXIF standard.
const stored = {
  2: "-flop",
  3: "-rotate 180",
  4: "-flip",
  5: "-transpose",
  6: "-rotate 270",
  7: "-transverse",
  8: "-rotate 90",
};
for (const [orientation, turn] of Object.entries(stored)) {
  test(`a JPEG of EXIF orientation ${orientation} is shown upright`, async () => {
    const jpeg = convert(original, ...turn.split(" "), "JPEG:-");
    const file = `${folder}/turned.jpg`;
    const parts = [jpeg.subarray(0, 2), exifSegment(orientation), jpeg.subarray(2)];
    writeFileSync(file, Buffer.concat(parts));
    assertQuarters(await shown(file), quarters, 3, turn);
  });
}

test("a PNG is shown upright too", async () => {
  const exif = exifSegment(6).subarray(10);
  const chunk = Buffer.concat([Buffer.from([0, 0, 0, exif.length]), Buffer.from("eXIf"), exif]);
  const checksum = gzipSync(chunk.subarray(4)).subarray(-8, -4).reverse();
  const png = convert(original, ...stored[6].split(" "), "PNG24:-");
  const headerEnd = 33;
  const parts = [png.subarray(0, headerEnd), chunk, checksum, png.subarray(headerEnd)];
  writeFileSync(`${folder}/turned.png`, Buffer.concat(parts));
  assertQuarters(await shown(`${folder}/turned.png`), quarters, 1, "PNG");
});

test("a picture wider than GL allows is scaled down", async () => {
  const halves = (x) => [...quarters[x < 20000 ? 0 : 1], 255];
  writeFileSync(`${folder}/wide.png`, encodePng(40000, 40, halves));
  const [left, right] = quarters;
  assertQuarters(await shown(`${folder}/wide.png`), [left, right, left, right], 1, "wide");
});

async function assertRefused(file, reason) {
  const args = ["render", "glass-lens", "--set", `image=${file}`, "-o", `${folder}/no.png`];
  const { status, stderr } = await run(args);
  assert.notEqual(status, 0);
  assert.match(stderr, reason);
  assert.throws(() => readFileSync(`${folder}/no.png`), /ENOENT/);
}

const foreign = { PSD: "Photoshop", JP2: "JPEG 2000", PPM: "Netpbm" };
for (const [format, name] of Object.entries(foreign)) {
  test(`${name} is refused by name, though libvips could read it`, async () => {
    writeFileSync(`${folder}/foreign.jpg`, convert(original, `${format}:-`));
    await assertRefused(`${folder}/foreign.jpg`, new RegExp(`${name} .*cannot be read`));
  });
}

for (const format of ["JPEG", "WebP", "GIF"]) {
  test(`a truncated ${format} file is refused`, async () => {
    writeFileSync(`${folder}/cut`, convert(original, `${format}:-`).subarray(0, -20));
    await assertRefused(`${folder}/cut`, new RegExp(`${format} file is truncated`));
  });
}

test("a file past the limits is refused, with the limit", async () => {
  const file = `${folder}/huge.jpg`;
  const jpeg = convert(original, "JPEG:-");
  const frameHeader = jpeg.indexOf("ffc0", 0, "hex");
  jpeg.writeUInt16BE(20000, frameHeader + 5);
  jpeg.writeUInt16BE(20000, frameHeader + 7);
  writeFileSync(file, jpeg);
  await assertRefused(file, /20000x20000.*134 megapixels/);
  truncateSync(file, 2 ** 27 + 1);
  await assertRefused(file, /128 MiB/);
});
