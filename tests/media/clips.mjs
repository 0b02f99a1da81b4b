// Clips made by ffmpeg whose frames carry their numbers, and a way to see them as they are.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ffmpeg } from "../images/files.mjs";
import { childrenOf } from "../support/processes.mjs";
import { render, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

export const size = [128, 32];
const bits = 8;

/** Holds the effect `bare`, which stretches its image over the layer and adds nothing. */
export const effects = scratch();
writeFileSync(
  join(effects, "bare.fs"),
  `/*{"INPUTS": [{"NAME": "image", "TYPE": "image"}]}*/
   void main() { gl_FragColor = IMG_NORM_PIXEL(image, isf_FragNormCoord); }`,
);

export const h264 = ["-c:v", "libx264", "-pix_fmt", "yuv420p", "-g", "20"];

/** Eight bars give a frame's number in binary, above a strip that is white in every frame. */
export function numbered(fps = 30) {
  const bit = `mod(floor(N/pow(2,floor(X*${bits}/W))),2)`;
  const bars = `geq=lum='if(gt(Y,H*0.75)+${bit},235,16)':cb=128:cr=128`;
  return `color=size=${size.join("x")}:rate=${fps},${bars}`;
}

export function clip(name, { seconds = 2, source = numbered(), inputs = [], args = h264 } = {}) {
  const path = join(scratch(), name);
  const video = ["-f", "lavfi", "-i", `${source},trim=duration=${seconds}`];
  ffmpeg(...video, ...inputs, ...args, path);
  return path;
}

/** The number of the frame in a picture, or null if it shows none. */
export function frameNumber({ width, height, at }) {
  const lit = (x, y) => at(Math.floor(x * width), Math.floor(y * height))[1] > 128;
  if (!lit(0.5, 0.9)) return null;
  let number = 0;
  for (let bit = 0; bit < bits; bit++) number += lit((bit + 0.5) / bits, 0.3) << bit;
  return number;
}

export const rendered = (image, options) =>
  render("bare", { size, effects: [effects], set: { image }, ...options });

/** Processes come and go while they are listed, and one that has gone counts for nothing. */
export function decodersUnder(pid) {
  try {
    const [program] = readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0");
    return program.endsWith("/vitrine-media") ? [pid] : childrenOf(pid).flatMap(decodersUnder);
  } catch {
    return [];
  }
}

export async function serveBare(t, { args = [], ...options } = {}) {
  const first = options.data ? [] : ["--effect", "bare"];
  const all = ["--effects", effects, ...first, ...args];
  const server = await serve(t, { size, args: all, ...options });
  return {
    ...server,
    show: (image, rest) => server.patch("/layers/main", { params: { image }, ...rest }),
    frame: async () => frameNumber(await server.screenshot()),
    /** This server's vitrine-media processes. */
    decoders: () => decodersUnder(server.pid),
  };
}
