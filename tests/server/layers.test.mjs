import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, isNear } from "../support/picture.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";

const input = (NAME, TYPE = "image") => ({ NAME, TYPE });
const isf = (INPUTS, color) =>
  `/*${JSON.stringify({ INPUTS })}*/\nvoid main() { gl_FragColor = ${color}; }`;
const files = {
  "third.frag": "void main() { gl_FragColor = vec4(0.0, 0.0, 1.0, 1.0); }",
  "copy.fs": isf([input("inputImage")], "IMG_THIS_PIXEL(inputImage)"),
  "invert.fs": isf([input("inputImage")], "vec4(1.0 - IMG_THIS_PIXEL(inputImage).rgb, 1.0)"),
  "sum.fs": isf(
    [input("startImage"), input("endImage"), input("progress", "float")],
    "IMG_THIS_PIXEL(startImage) + IMG_THIS_PIXEL(endImage)",
  ),
};

// W3C Compositing and Blending, level 1.
const blends = {
  normal: (b, s) => s,
  multiply: (b, s) => b * s,
  screen: (b, s) => b + s - b * s,
  lighten: Math.max,
  difference: (b, s) => Math.abs(b - s),
};

function composite(blend, [cb, ab], [cs, as]) {
  if (blend === "add") return Math.min(1, as * cs + ab * cb);
  return as * (1 - ab) * cs + as * ab * blends[blend](cb, cs) + (1 - as) * ab * cb;
}

test("layers", async (t) => {
  const server = await serveProbe(t, { files });
  const only = (layer) =>
    server.put("/show", { layers: [{ id: "main", effect: "probe", ...layer }] });

  await t.test("each blend follows its formula, with alpha and opacity on both sides", async () => {
    const [below, above] = [
      [0.8, 0.4, 0.2],
      [0.3, 0.6, 0.9],
    ];
    await server.post("/layers", { id: "top", effect: "other" });
    for (const [ab, alpha, opacity] of [
      [1, 1, 1],
      [1, 1, 0.5],
      [0.6, 0.8, 0.5],
    ]) {
      await server.patch("/layers/main", { params: { color: below }, opacity: ab });
      for (const blend of [...Object.keys(blends), "add"]) {
        await server.patch("/layers/top", { blend, opacity, params: { color: [...above, alpha] } });
        const expected = below.map(
          (cb, i) => 255 * composite(blend, [cb, ab], [above[i], alpha * opacity]),
        );
        await server.assertColor(expected, `${blend} at ${[ab, alpha, opacity]}`);
      }
    }
  });

  await t.test("order, `enabled`, brightness and blackout", async () => {
    await server.put("/show", {
      layers: [
        { id: "main", effect: "probe", params: { color: [1, 0, 0] } },
        { id: "top", effect: "other", params: { color: [0, 1, 0] } },
      ],
    });
    await server.assertColor([0, 255, 0]);
    await server.patch("/layers/top", { index: 0 });
    await server.assertColor([255, 0, 0]);
    await server.patch("/layers/main", { enabled: false });
    await server.patch("/output", { brightness: 0.4 });
    await server.assertColor([0, 102, 0]);
    await server.patch("/output", { brightness: 1, blackout: true });
    await server.assertColor([0, 0, 0]);
    await until(async () => (await server.get("/status")).idle, "the renderer to rest");
    await server.patch("/output", { blackout: false });
  });

  await t.test("a hidden layer is not drawn", async () => {
    await server.patch("/layers/main", { params: { shows: "frames" } });
    await server.post("/layers", {
      id: "hidden",
      effect: "probe",
      enabled: false,
      params: { shows: "frames" },
    });
    const { frame } = await server.get("/status");
    await until(async () => (await server.get("/status")).frame > frame + 5, "some frames");
    await server.patch("/output", { paused: true });
    await server.color();
    await server.patch("/layers/hidden", { enabled: true });
    assert.ok((await server.color())[0] <= 2, "its instance has counted only its first frames");
    await server.patch("/output", { paused: false });
  });

  await t.test("a filter is given what lies below it", async () => {
    await only({ params: { color: [1, 0.2, 0] } });
    const { id } = await server.post("/layers", { effect: "invert" });
    await server.assertColor([0, 204, 255]);
    await server.delete(`/layers/${id}`);
    await server.assertColor([255, 51, 0]);
  });

  await t.test(
    "a filter over a half clear layer hides it, and does not show it twice",
    async () => {
      await only({ params: { color: [1, 1, 1, 0.4] } });
      const { id } = await server.post("/layers", { effect: "copy" });
      await server.assertColor([102, 102, 102]);
      await server.delete(`/layers/${id}`);
    },
  );

  await t.test("there are one to sixteen layers, each with an id of its own", async () => {
    assertProblem(await server.request("DELETE", "/layers/main"), 409, /last layer/);
    assertProblem(
      await server.request("POST", "/layers", { id: "main", effect: "probe" }),
      409,
      /already/,
    );
    assertProblem(
      await server.request("POST", "/layers", { id: "A b", effect: "probe" }),
      422,
      /a-z/,
    );
    for (let i = 1; i < 16; i++) await server.post("/layers", { effect: "probe" });
    assertProblem(await server.request("POST", "/layers", { effect: "probe" }), 409, /16 layers/);
  });

  await t.test("a value glides on real time, while GET gives it as it was set", async () => {
    await only({ params: { level: 0 } });
    await server.patch("/output", { paused: true });
    assert.equal((await server.set({ level: 1 }, { fade: 3600 })).params.level, 1);
    assert.ok((await server.color())[0] < 10);
    await server.set({ level: 0.8 }, { fade: 0.2 });
    await server.untilColor([204, 204, 204]);
  });

  await t.test("effects dissolve, and an interrupted fade goes on from where it was", async () => {
    await only({ params: { color: [1, 0, 0] } });
    await server.assertColor([255, 0, 0]);
    await server.patch("/layers/main", { effect: "other", params: { color: [0, 1, 0] }, fade: 5 });
    const mixed = await until(async () => {
      const color = await server.color();
      return color[1] > 20 && color;
    }, "the fade to be under way");
    assertNear(mixed[0] + mixed[1], 255, 2, "red and green together");
    await server.patch("/layers/main", { effect: "third", fade: 3600 });
    const [red, green, blue] = await server.color();
    assert.ok(
      green >= mixed[1] - 1 && blue < 5 && isNear(red + green, 255, 5),
      `${[red, green, blue]}`,
    );
  });

  await t.test("switching again and again in long fades ends in a clean last effect", async () => {
    for (let i = 0; i < 20; i++) {
      await server.patch("/layers/main", { effect: ["probe", "other"][i % 2], fade: 60 });
      const [red, green, blue] = await server.color();
      assertNear(red + green + blue, 255, 12, "the mixture's whole");
    }
    await server.patch("/layers/main", { effect: "third", fade: 0.2 });
    await server.untilColor([0, 0, 255]);
    assert.equal((await server.get("/status")).renderer.restarts, 0);
  });

  await t.test("a transition is given both pictures", async () => {
    await server.patch("/layers/main", { effect: "probe", fade: 3600, transition: "sum" });
    await server.assertColor([255, 0, 255]);
    await server.patch("/layers/main", { effect: "other" });
    await server.assertColor([0, 255, 0]);
  });

  await t.test("a change that cannot glide dissolves", async () => {
    await server.set({ shows: "build" }, { fade: 3600 });
    assertNear(await server.color(), [0, 255, 0], 10);
  });
});
