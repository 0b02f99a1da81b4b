import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { encodePng } from "../support/picture.mjs";
import { render, run, scratch } from "../support/program.mjs";
import { assertQuarters, bareLens, convert, ffmpeg, quartered, quarters, size } from "./files.mjs";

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

for (const format of ["WebP", "HEIC", "GIF", "TIFF"]) {
  test(`${format} is refused by name`, async () => {
    // Not every ImageMagick writes HEIC, so that one is the opening of an iPhone's file.
    const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    const bytes = format === "HEIC" ? heic : convert(original, `${format}:-`);
    writeFileSync(`${folder}/foreign.jpg`, bytes);
    await assertRefused(`${folder}/foreign.jpg`, new RegExp(`${format} .*cannot be read`));
  });
}

test("a truncated JPEG is refused", async () => {
  writeFileSync(`${folder}/cut.jpg`, convert(original, "JPEG:-").subarray(0, -20));
  await assertRefused(`${folder}/cut.jpg`, /JPEG file is truncated/);
});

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
