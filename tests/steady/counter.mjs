// Servers that show tests/plugins/counter.c.

import { untilFrames } from "../display/screen.mjs";
import { effectsFolder, variant } from "../support/probe.mjs";
import { serve } from "../support/server.mjs";

export const width = 64;

const isf = (color, inputs = []) =>
  `/*${JSON.stringify({ INPUTS: inputs })}*/ void main() { gl_FragColor = ${color}; }`;

const shaders = {
  "flat.fs": isf("tint", [{ NAME: "tint", TYPE: "color", DEFAULT: [0, 0, 1, 1] }]),
  "ticking.fs": isf("vec4(fract(TIME), 0.0, 0.0, 1.0)"),
  "invert.fs": isf("vec4(1.0 - IMG_THIS_PIXEL(inputImage).rgb, 1.0)", [
    { NAME: "inputImage", TYPE: "image" },
  ]),
};

export async function serveCounter(t, { files, args = [], ...options } = {}) {
  const folder = effectsFolder({ "counter.so": variant("counter"), ...shaders, ...files });
  const server = await serve(t, {
    size: [width, 36],
    args: ["--effects", folder, "--effect", "counter", ...args],
    ...options,
  });
  const at = async (x, y) => (await server.screenshot()).at(x, y);
  return {
    ...server,
    folder,
    at,
    /** Makes these the layers, from the bottom up, with the ids l0, l1 and so on. */
    show: (...layers) =>
      server.put("/show", { layers: layers.map((layer, i) => ({ id: `l${i}`, ...layer })) }),
    /** Whether the counter at this pixel goes on drawing, once it has had time to settle. */
    async draws(x, y) {
      await server.screenshot();
      await untilFrames(server, 7);
      const [before] = await at(x, y);
      await untilFrames(server, 3);
      return (await at(x, y))[0] !== before;
    },
  };
}
