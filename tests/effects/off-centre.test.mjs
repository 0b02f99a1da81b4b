import assert from "node:assert/strict";
import { test } from "node:test";
import { difference } from "../support/picture.mjs";
import { render } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

const [width, height] = [240, 120];
const [right, down] = [48, 12];
const center = [0.5 + right / width, 0.5 + down / height];

/** What both the centred picture and the moved one show, from the given corner. */
function common(picture, left, top) {
  const rows = Array.from({ length: height - down }, (_, y) =>
    picture.data.subarray(4 * ((top + y) * width + left)).subarray(0, 4 * (width - right)),
  );
  return { width: width - right, height: height - down, data: Buffer.concat(rows) };
}

for (const [effect, set] of [
  ["galaxy"],
  ["picking"],
  ["plasma-ball"],
  ["reflection"],
  ["refraction"],
  ["translucency", { look: "stained-glass" }],
]) {
  test(`${effect} moves whole to its centre`, async () => {
    const draw = (more) =>
      render(effect, { size: [width, height], time: 2, set: { ...set, ...more } });
    const [centred, moved] = [await draw(), await draw({ center })];
    assert.ok(difference(centred, moved).mean > 5);
    const { mean } = difference(common(centred, 0, 0), common(moved, right, down));
    assert.ok(mean < 1, `the moved picture differs by ${mean} levels`);
  });
}

test("picking finds the same cubes where they have moved to", async (t) => {
  const server = await serve(t, { size: [width, height], args: ["--effect", "picking"] });
  await server.patch("/output", { paused: true, time: 2 });
  const picked = async (dx, dy) => {
    const objects = [];
    for (let x = 80.5; x < 160; x += 8) {
      objects.push(
        (await server.get(`/pick?x=${(x + dx) / width}&y=${(55.5 + dy) / height}`)).object,
      );
    }
    return objects;
  };
  const centred = await picked(0, 0);
  assert.ok(new Set(centred).size > 2);
  await server.patch("/layers/main", { params: { center } });
  assert.deepEqual(await picked(right, down), centred);
});
