import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { execute, until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import { button, flatInputs, serveFlat, shader, useBrowser } from "./panel.mjs";

describe("the picture as a film", () => {
  const open = useBrowser();

  test("Record saves a whole film of what was shown until the second press", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url, phone);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    let film;
    let pieces = 0;
    session.on("Network.responseReceived", ({ requestId, response }) => {
      if (response.mimeType === "video/mp4") film = requestId;
    });
    session.on("Network.dataReceived", ({ requestId }) => (pieces += requestId === film));
    await button(page, "Brightness, speed and recording").click();
    await button(page, "Record").click();
    await until(() => pieces > 5, "some frames");
    const saved = page.waitForEvent("download");
    await button(page, "Record").click();
    const file = await saved;
    assert.match(file.suggestedFilename(), /^vitrine-[\d-]+\.mp4$/);
    const { stdout, stderr } = await execute("ffmpeg", [
      ...["-v", "error", "-i", await file.path(), "-s", "1x1"],
      ...["-f", "rawvideo", "-pix_fmt", "rgb24", "-"],
    ]);
    assert.equal(stderr, "");
    assertNear([...stdout.subarray(-3)], [255, 0, 0], 4);
    await until(async () => (await server.get("/status")).viewers <= 1, "the stream to end");
  });

  test("Chromium plays the stream, and follows a change", async (t) => {
    // Chromium reads 32 KiB at a time, which a plain colour would take long to fill.
    const snow = "vec3(fract(sin(dot(gl_FragCoord.xy, vec2(13, 78)) + TIME) * 4375.5))";
    const color = `vec4(isf_FragNormCoord.x < 0.3 ? tint.rgb : ${snow}, 1.0)`;
    const server = await serveFlat(t, { files: { "snow.fs": shader(flatInputs, color) } });
    await server.patch("/layers/main", { effect: "snow" });
    const page = await open(t, `${server.api}/status`);
    await page.route("**/player", (route) =>
      route.fulfill({
        contentType: "text/html",
        body: `<video src="stream.mp4" autoplay muted></video>`,
      }),
    );
    await page.goto(`${server.api}/player`);
    const shows = (channel) =>
      page.waitForFunction((index) => {
        const drawing = new OffscreenCanvas(1, 1).getContext("2d");
        drawing.drawImage(document.querySelector("video"), 0, 0);
        return drawing.getImageData(0, 0, 1, 1).data[index] > 200;
      }, channel);
    await shows(0);
    await server.patch("/layers/main", { params: { tint: "#0000ff" } });
    await shows(2);
  });
});
