// The shader editor, in a user's words.

export const code = (page) => page.getByRole("textbox", { name: "Code", exact: true });

export const paste = (element, text) =>
  element.evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const options = { clipboardData, bubbles: true, cancelable: true };
    target.dispatchEvent(new ClipboardEvent("paste", options));
  }, text);

export async function replaceLine(page, number, text) {
  await code(page).press("Control+Home");
  for (let line = 1; line < number; line++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText(text);
}

const buffers = { "Buffer A": 257, "Buffer B": 258 };
const sampler = {
  filter: "nearest",
  wrap: "clamp",
  vflip: "true",
  srgb: "false",
  internal: "byte",
};

const pass = (name, color, reads) => ({
  name,
  type: name in buffers ? "buffer" : "image",
  inputs: reads ? [{ id: buffers[reads], ctype: "buffer", channel: 0, sampler }] : [],
  outputs: [{ id: buffers[name] ?? 37, channel: 0 }],
  code: `void mainImage(out vec4 color, in vec2 at) {\n    color = ${color};\n}\n`,
});
const channel = "texelFetch(iChannel0, ivec2(at), 0)";

/** As Shadertoy's API gives a shader. The picture is twice the colour on line 2 of Buffer A. */
export const twoBuffers = JSON.stringify({
  Shader: {
    ver: "0.1",
    info: { name: "Two buffers", username: "nobody" },
    renderpass: [
      pass("Image", channel, "Buffer B"),
      pass("Buffer A", "vec4(0.2, 0.4, 0.1, 1.0)"),
      pass("Buffer B", `gain * ${channel}`, "Buffer A"),
      {
        name: "Common",
        type: "common",
        inputs: [],
        outputs: [],
        code: "const float gain = 2.0;\n",
      },
    ],
  },
});
