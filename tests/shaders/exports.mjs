// Shadertoy exports, made up for tests.

/** A `mainImage` that writes `color` to `c`, for the pixel `p`. */
export const toy = (color) => `void mainImage(out vec4 c, in vec2 p) { c = vec4(${color}); }`;

const letters = "ABCD";
const sampler = { filter: "linear", wrap: "clamp", vflip: "true" };

export const input = (channel, ctype, src = "", own = {}) => ({
  ...{ channel, ctype, src: `/media/a/${src}` },
  sampler: { ...sampler, ...own },
});

export const fromBuffer = (channel, letter, own) => ({
  ...input(channel, "buffer", "", own),
  id: 257 + letters.indexOf(letter),
});

export const imageTab = (code, ...inputs) => ({ name: "Image", type: "image", code, inputs });

export const bufferTab = (letter, code, ...inputs) => ({
  ...{ name: `Buffer ${letter}`, type: "buffer", code, inputs },
  outputs: [{ id: 257 + letters.indexOf(letter), channel: 0 }],
});

export const commonTab = (code) => ({ name: "Common", type: "common", code });

/** As the site's API gives it. */
export const exported = (renderpass, info = {}) =>
  JSON.stringify({ Shader: { ver: "0.1", info, renderpass } });
