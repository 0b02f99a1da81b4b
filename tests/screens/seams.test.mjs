import assert from "node:assert/strict";
import { test } from "node:test";
import { regionOf } from "../fleet/machines.mjs";
import { difference } from "../support/picture.mjs";
import { serve } from "../support/server.mjs";

const canvas = [640, 360];

// Their rims magnify any difference in rounding between a part and the whole.
for (const effect of ["reflection", "refraction"]) {
  test(`${effect} is the same on a screen that draws only its part`, async (t) => {
    const region = [0, 0, 0.5, 0.5];
    const [whole, part] = await Promise.all([serve(t, { size: canvas }), serve(t)]);
    await part.put("/screens", { canvas, screens: [{ region }] });
    for (const server of [whole, part]) {
      await server.patch("/output", { paused: true });
      await server.patch("/layers/main", { effect });
      await server.patch("/output", { time: 7 });
    }
    const expected = regionOf(await whole.screenshot(), region);
    const { max } = difference(await part.screenshot({ screen: 1 }), expected);
    assert.ok(max <= 2, `${max} levels off`);
  });
}
