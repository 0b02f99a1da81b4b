import { effectsFolder } from "../support/probe.mjs";

/** Shows an audio input's two rows, the first at the bottom. */
const showing = (TYPE, MAX) =>
  `/*${JSON.stringify({ INPUTS: [{ NAME: "sound", TYPE, MAX }] })}*/
   void main() { gl_FragColor = IMG_NORM_PIXEL(sound, isf_FragNormCoord); }`;

export const effects = effectsFolder({
  "wave.fs": showing("audio", 1024),
  "volume.fs": showing("audio", 1),
  "fft.fs": showing("audioFFT", 48),
});

/** Of a picture that is two pixels high: the left channel's values, and the right one's. */
export const rows = ({ width, at }) =>
  [1, 0].map((y) => Array.from({ length: width }, (_, x) => at(x, y)[0] / 255));

/** In the middle of a column of `fft`, each of which is 500 Hz wide. */
export const hertzOf = (column) => 500 * column + 250;
export const strongest = (row) => row.indexOf(Math.max(...row));
