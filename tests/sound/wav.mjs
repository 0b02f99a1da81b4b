import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { scratch } from "../support/program.mjs";
import { rate } from "./drums.mjs";

/** The bytes of two channels of floats, in turn. */
export function stereo(left, right = left) {
  const both = new Float32Array(2 * left.length);
  left.forEach((sample, i) => ([both[2 * i], both[2 * i + 1]] = [sample, right[i]]));
  return Buffer.from(both.buffer);
}

/** Samples from a function of time. */
export const sampled = (seconds, at) =>
  Float32Array.from({ length: seconds * rate }, (_, i) => at(i / rate));

export const tone = (hertz, amplitude = 0.5, seconds = 1) =>
  sampled(seconds, (t) => amplitude * Math.sin(2 * Math.PI * hertz * t));

/** Writes a WAV file of floats, and gives its path. */
export function wav(left, right) {
  const data = stereo(left, right);
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const halves = (low, high) => low + (high << 16);
  const format = words(16, halves(3, 2), rate, 8 * rate, halves(8, 32));
  const parts = [
    "RIFF",
    words(36 + data.length),
    "WAVEfmt ",
    format,
    "data",
    words(data.length),
    data,
  ];
  const path = join(scratch(), "sound.wav");
  writeFileSync(path, Buffer.concat(parts.map((part) => Buffer.from(part))));
  return path;
}
