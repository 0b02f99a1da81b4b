// Video files, as `vitrine render` draws them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { assertQuarters, ffmpeg, quartered, quarters } from "../images/files.mjs";
import { assertNear, decodePng } from "../support/picture.mjs";
import { run, scratch } from "../support/program.mjs";
import { clip, effects, frameNumber, h264, numbered, rendered, size } from "./clips.mjs";

const folder = scratch();
const renderArgs = (file) => ["render", "bare", "--effects", effects, "--set", `image=${file}`];

/** The numbers of the frames that are drawn from `time` on, `fps` to the second. */
async function framesDrawn(file, { time = 0, fps, frames }) {
  const args = ["--size", size.join("x"), "--time", time, "--fps", fps, "--frames", frames];
  const { status, stdout, stderr } = await run([...renderArgs(file), ...args, "-o", "-"]);
  assert.equal(status, 0, stderr);
  const [width, height] = size;
  const frameBytes = "FRAME\n".length + 3 * width * height;
  return Array.from({ length: frames }, (_, frame) => {
    const luma = stdout.indexOf("FRAME\n") + frame * frameBytes + "FRAME\n".length;
    return frameNumber({ width, height, at: (x, y) => [0, stdout[luma + y * width + x]] });
  });
}

const sequence = (count, at) => Array.from({ length: count }, (_, i) => at(i));
const withSound = { inputs: ["-f", "lavfi", "-i", "sine=duration=2"] };
const codec = (name, ...more) => ({ args: ["-c:v", name, "-g", "20", ...more] });
const kinds = {
  "H.264 with sound.mp4": withSound,
  "H.264 with sound.mkv": withSound,
  "fragmented.mp4": { args: [...h264, "-movflags", "frag_keyframe+empty_moov"] },
  "H.265.mov": codec("libx265", "-pix_fmt", "yuv420p10le", "-x265-params", "log-level=none"),
  "VP9.webm": codec("libvpx-vp9"),
  "a recording with no index.webm": codec("libvpx-vp9", "-live", "1"),
  "AV1.mp4": codec("libaom-av1", "-cpu-used", "8"),
  "ProRes.mov": codec("prores_ks"),
};
for (const [name, options] of Object.entries(kinds)) {
  test(`${name}: the very frame is drawn, in steps, in jumps and round the loop`, async () => {
    const file = clip(name, options);
    const steps = await framesDrawn(file, { time: 1.5, fps: 30, frames: 40 });
    assert.deepEqual(steps, sequence(40, (i) => (45 + i) % 60));
    const jumps = await framesDrawn(file, { fps: 30 / 39, frames: 8 });
    assert.deepEqual(jumps, sequence(8, (i) => (39 * i) % 60));
  });
}

test("after 90 days a clip of 29.97 frames a second still moves evenly", async () => {
  const file = clip("ntsc.mp4", { source: numbered("30000/1001"), seconds: 1.66 });
  const [first, fps, length] = [233_046_953, 30000 / 1001, 50];
  const drawn = await framesDrawn(file, { time: (first + 0.5) / fps, fps, frames: 60 });
  assert.deepEqual(drawn, sequence(60, (i) => (first + i) % length));
});

test("at a variable rate, each frame stays until the next is due", async () => {
  const kept = [0, 1, 2, 30, 31, 50, 59];
  const select = `select='${kept.map((n) => `eq(n,${n})`).join("+")}'`;
  for (const name of ["uneven.mkv", "uneven.mp4"]) {
    const file = clip(name, { args: ["-vf", select, "-vsync", "vfr", ...h264, "-bf", "0"] });
    const expected = sequence(20, (i) => kept.findLast((n) => n <= 40 + i));
    assert.deepEqual(await framesDrawn(file, { time: 40 / 30, fps: 30, frames: 20 }), expected);
  }
});

test("an MP4 that was trimmed without encoding begins at its cut", async () => {
  const file = `${folder}/trimmed.mp4`;
  ffmpeg("-ss", "0.5", "-i", clip("whole.mp4"), "-c", "copy", file);
  assert.deepEqual(await framesDrawn(file, { fps: 2, frames: 4 }), [15, 30, 45, 15]);
});

test("an animated GIF plays at its own pace, and loops", async () => {
  const file = clip("animated.gif", { source: numbered(10), args: [] });
  const drawn = await framesDrawn(file, { time: 1.25, fps: 5, frames: 10 });
  assert.deepEqual(drawn, sequence(10, (i) => (12 + 2 * i) % 20));
});

function stillClip(name, colors, ...args) {
  writeFileSync(`${folder}/quarters.png`, quartered(colors));
  ffmpeg("-loop", "1", "-t", "0.2", "-i", `${folder}/quarters.png`, ...args, `${folder}/${name}`);
  return `${folder}/${name}`;
}

const vivid = [
  [255, 255, 255],
  [20, 230, 40],
  [240, 20, 200],
  [0, 0, 0],
];
for (const [matrix, range, format] of [
  ["smpte170m", "tv", "yuv420p"],
  ["bt709", "tv", "yuv420p"],
  ["bt709", "pc", "yuv420p"],
  ["bt709", "tv", "yuv422p10le"],
]) {
  test(`${matrix} in ${range} range as ${format} has its colours within 3 levels`, async () => {
    const scale = `scale=out_color_matrix=${matrix}:out_range=${range}:flags=accurate_rnd`;
    const tags = ["-colorspace", matrix, "-color_range", range, "-pix_fmt", format];
    for (const colors of [quarters, vivid]) {
      const file = stillClip("colors.mp4", colors, "-vf", scale, ...tags, "-crf", "1");
      assertQuarters(await rendered(file), colors, 3, matrix);
    }
  });
}

test("a video with a rotation tag is shown as ffmpeg shows it", async () => {
  const plain = stillClip("plain.mp4", quarters, ...h264);
  for (const degrees of [90, 180, 270]) {
    // Each version of ffmpeg has its own option for this. The track header's matrix is in 16.16.
    const bytes = readFileSync(plain);
    const matrix = bytes.indexOf("tkhd") + 44;
    const [cos, sin] = [Math.cos, Math.sin].map((f) => Math.round(f((degrees * Math.PI) / 180)));
    [cos, sin, 0, -sin, cos].forEach((cell, i) => bytes.writeInt32BE(cell << 16, matrix + 4 * i));
    const file = `${folder}/turned.mp4`;
    writeFileSync(file, bytes);
    const { width, height, at } = decodePng(ffmpeg("-i", file, "-frames", "1", "-f", "apng", "-"));
    const corners = [0, 1, 2, 3].map((i) => at(i % 2 ? width - 4 : 4, i < 2 ? 4 : height - 4));
    assert.ok(Math.abs(corners[0][0] - quarters[0][0]) > 8, "ffmpeg has turned it");
    assertQuarters(await rendered(file), corners.map((rgba) => rgba.slice(0, 3)), 5, degrees);
  }
});

test("an odd size is shown to its last row and column, large or small", async () => {
  const file = stillClip("odd.webm", quarters, "-vf", "scale=97:63", "-pix_fmt", "yuv420p");
  const picture = await rendered(file, { size: [97, 63] });
  assertNear(picture.at(96, 62), quarters[3], 5, "the last pixel");
  assertQuarters(picture, quarters, 4, "at its own size");
  assertQuarters(await rendered(file, { size: [20, 12] }), quarters, 4, "small");
});

for (const [name, args] of Object.entries({
  "alpha.webm": ["-c:v", "libvpx-vp9", "-pix_fmt", "yuva420p"],
  "alpha.mov": ["-c:v", "prores_ks", "-pix_fmt", "yuva444p10le"],
})) {
  test(`${name} is seen through`, async () => {
    const alphas = [255, 128, 51, 0];
    const file = stillClip(name, quarters.map((rgb, i) => [...rgb, alphas[i]]), ...args);
    const overBlack = quarters.map((rgb, i) => rgb.map((level) => (level * alphas[i]) / 255));
    assertQuarters(await rendered(file), overBlack, 4, name);
  });
}

async function assertRefused(file, reason, env) {
  const { status, stderr } = await run([...renderArgs(file), "-o", `${folder}/no.png`], { env });
  assert.notEqual(status, 0);
  assert.match(stderr, reason);
}

test("a truncated video is refused as that", async () => {
  for (const [name, args] of [
    ["index last.mp4", h264],
    ["index first.mp4", [...h264, "-movflags", "faststart"]],
    ["cut.mkv", h264],
    ["cut.gif", []],
  ]) {
    const file = clip(name, { args });
    writeFileSync(file, readFileSync(file).subarray(0, -301));
    await assertRefused(file, /file is truncated/);
  }
});

test("what is no video, or has no end, is refused by its cause", async () => {
  ffmpeg("-f", "lavfi", "-i", "sine=duration=1", `${folder}/song.mp4`);
  await assertRefused(`${folder}/song.mp4`, /no video in it/);
  await assertRefused(clip("old.avi", { args: [] }), /AVI files cannot be read/);
  const playlist = `#EXTM3U\n#EXTINF:2,\n${clip("named.ts")}\n#EXT-X-ENDLIST\n`;
  writeFileSync(`${folder}/list.mp4`, playlist);
  await assertRefused(`${folder}/list.mp4`, /playlist .* cannot be read/);
  execFileSync("mkfifo", [`${folder}/pipe.mp4`]);
  await assertRefused(`${folder}/pipe.mp4`, /not a plain file/);
});

test("a missing decoder is named with its Debian package", async () => {
  const file = clip("missing.mov", codec("prores_ks"));
  const env = { GST_PLUGIN_FEATURE_RANK: "avdec_prores:NONE" };
  await assertRefused(file, /ProRes decoder .* gstreamer1\.0-libav/, env);
});
