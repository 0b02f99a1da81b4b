import assert from "node:assert/strict";
import { test } from "node:test";
import { serveProbe, variant } from "../support/probe.mjs";
import { ownerToken, tokenOf } from "./visitors.mjs";

const isf = (color, INPUTS = []) =>
  `/*${JSON.stringify({ ISFVSN: "2", INPUTS })}*/ void main() { gl_FragColor = ${color}; }`;

test("guests' pointers", async (t) => {
  const files = {
    "fingers.so": variant("fingers"),
    "wall.fs": isf("vec4(1.0)"),
    "window.fs": isf("vec4(step(0.3, isf_FragNormCoord.y))"),
    "negative.fs": isf("vec4(1.0 - IMG_THIS_PIXEL(inputImage).rgb, 1.0)", [
      { NAME: "inputImage", TYPE: "image" },
    ]),
  };
  const owner = await serveProbe(t, { token: ownerToken, files });
  const guest = owner.as(await tokenOf(owner.data, "--guest"));
  const point = async (id, type, x, y = 0.5) =>
    (await guest.post("/pointer", { id, type, x, y })).accepted;
  await owner.patch("/output", { paused: true });

  await t.test("do not reach a layer that is wholly hidden, and reach one that shows", async () => {
    const takes = async () => (await point("a", "down", 0.5, 0.2)) && point("a", "up", 0.6, 0.2);
    await owner.post("/layers", { id: "top", effect: "wall" });
    const { revision } = await owner.get("/show");
    assert.equal(await takes(), false);
    assert.equal((await guest.post("/pointer", { type: "wheel", delta: 1 })).accepted, false);
    assert.equal((await owner.get("/show")).revision, revision);

    const plain = { effect: "wall", opacity: 1, blend: "normal", rect: [0, 0, 1, 1] };
    for (const opening of [
      { opacity: 0.9 },
      { blend: "multiply" },
      { rect: [0, 0, 0.9, 1] },
      { effect: "window" },
      { effect: "negative" },
    ]) {
      await owner.patch("/layers/top", { ...plain, ...opening });
      assert.equal(await takes(), true, JSON.stringify(opening));
    }
    // The window's opening is at the bottom.
    await owner.patch("/layers/top", { effect: "window" });
    await owner.patch("/layers/main", { rect: [0, 0, 1, 0.5] });
    assert.equal(await takes(), false);
    await owner.delete("/layers/top");
  });

  await t.test("all reach a plugin that takes them, in its own rectangle's terms", async () => {
    await owner.patch("/layers/main", { effect: "fingers", rect: [0, 0, 0.5, 1] });
    await owner.assertColor([0, 0, 0]);
    assert.deepEqual([await point("a", "down", 0.1), await point("b", "down", 0.2)], [true, true]);
    assert.deepEqual(await owner.color(), [2, 2, 0]);
    await point("a", "move", 0.2);
    await point("b", "move", 0.3);
    assert.deepEqual(await owner.color(), [2, 2, 0.4 * 255]);
    await point("a", "up", 0.2);
    assert.deepEqual(await owner.color(), [1, 2, 0.4 * 255]);
    await point("c", "down", 0.1);
    await point("c", "up", 0.2);
    await point("b", "up", 0.3);
    assert.deepEqual(await owner.color(), [0, 3, 0.6 * 255]);
  });
});
