import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { serveProbe } from "../support/probe.mjs";
import { execute, until } from "../support/program.mjs";
import { watch } from "../support/streams.mjs";

// Red, green, blue and white from the top left to the bottom right.
const corners = `void main() {
  vec2 at = step(0.5, gl_FragCoord.xy / u_resolution);
  gl_FragColor = vec4(mix(vec3(at.x, at.x, 1.0), vec3(1.0 - at.x, at.x, 0.0), at.y), 1.0);
}`;
const files = { "corners.frag": `uniform vec2 u_resolution;\n${corners}` };

function assertCorners({ width, height, at }, tolerance = 0) {
  const found = [at(0, 0), at(width - 1, 0), at(0, height - 1), at(width - 1, height - 1)];
  const expected = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
    [255, 255, 255],
  ];
  found.forEach((color, i) => assertNear(color, expected[i], tolerance, `corner ${i}`));
}

for (const [path, env] of [
  ["directly", {}],
  ["through pixel buffers", { VITRINE_PIXEL_BUFFERS: "1" }],
]) {
  test(`an odd size is read back ${path} with four right corners, at any width`, async (t) => {
    const server = await serveProbe(t, { files, size: [333, 77], env });
    await server.patch("/layers/main", { effect: "corners" });
    const asked = [{}, { width: 111 }, { width: 17 }, { width: 4000 }];
    const pictures = await Promise.all(asked.map((query) => server.screenshot(query)));
    assert.deepEqual(
      pictures.map((p) => [p.width, p.height]),
      [
        [333, 77],
        [111, 26],
        [17, 4],
        [333, 77],
      ],
    );
    pictures.forEach((picture) => assertCorners(picture));
  });
}

test("pictures", async (t) => {
  const server = await serveProbe(t, { files, size: [64, 36] });
  const frameOf = (reply) => Number(reply.headers.get("x-vitrine-frame"));

  await t.test("a screenshot shows every change that was answered before it", async () => {
    for (let red = 0; red <= 255; red += 17) {
      await server.set({ color: [red / 255, 0, 0] });
      assert.equal((await server.color())[0], red);
    }
  });

  await t.test("a screenshot is opaque, over black", async () => {
    await server.set({ color: [1, 1, 1, 0.2] });
    assertNear((await server.screenshot()).at(0, 0), [51, 51, 51, 255], 1);
  });

  await t.test(
    "`after` gives a newer frame, or the same one while the picture stands",
    async () => {
      const first = frameOf(await server.request("GET", "/screenshot.jpg"));
      assert.ok(frameOf(await server.request("GET", `/screenshot.jpg?after=${first}`)) > first);
      await server.patch("/output", { paused: true });
      const still = frameOf(await server.request("GET", "/screenshot.jpg"));
      assert.equal(frameOf(await server.request("GET", `/screenshot.jpg?after=${still}`)), still);
      assert.equal((await server.get("/status")).frame, still);
      assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
    },
  );

  await t.test("a stream repeats a still picture, and follows a change", async (s) => {
    const stream = watch(s, server);
    await until(() => stream.count >= 2, "a repeat");
    assert.equal((await server.get("/status")).frame, stream.last.frame);
    await server.set({ level: 0.5 });
    const { revision } = await server.get("/show");
    await until(() => stream.last.revision === revision, "the change");
  });

  await t.test("ffmpeg decodes the stream", async () => {
    await server.patch("/output", { paused: false });
    await server.patch("/layers/main", { effect: "corners" });
    const { stdout, stderr } = await execute("ffmpeg", [
      ...["-v", "error", "-i", `${server.api}/stream.mjpg`],
      ...["-frames:v", 3, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"],
    ]);
    assert.equal(stdout.length, 3 * 64 * 36 * 3, stderr);
    const at = (x, y) => [...stdout.subarray((y * 64 + x) * 3, (y * 64 + x + 1) * 3)];
    assertCorners({ width: 64, height: 36, at }, 8);
  });

  await t.test("with no viewer, nothing is encoded", async () => {
    const encoded = async () =>
      /^vitrine_encoded_frames_total (\d+)/m.exec(
        await (await fetch(`${server.url}/metrics`)).text(),
      )[1];
    await until(async () => (await server.get("/status")).viewers === 0, "the viewers to leave");
    const [before, { frame }] = [await encoded(), await server.get("/status")];
    await until(async () => (await server.get("/status")).frame > frame + 5, "more frames");
    assert.equal(await encoded(), before);
  });

  await t.test("a thumbnail shows its effect, and leaves the show alone", async () => {
    const before = await server.get("/layers/main");
    const { bytes } = await server.request("GET", "/effects/probe/thumbnail.jpg");
    const { stdout } = await execute("convert", ["-", "-format", "%wx%h %[fx:minima]", "info:"], {
      input: bytes,
    });
    assert.equal(String(stdout), "320x180 1");
    assert.deepEqual(await server.get("/layers/main"), before);
  });
});
