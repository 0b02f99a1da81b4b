import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { ownerToken, tokenOf } from "./visitors.mjs";

const open = (param, limits) => ({ effect: "probe", param, ...limits });

test("the guests' limits", async (t) => {
  const owner = await serveProbe(t, { token: ownerToken });
  const guest = owner.as(await tokenOf(owner.data, "--guest"));
  const set = (params) => guest.request("PATCH", "/layers/main", { params });
  const stored = () => JSON.parse(readFileSync(join(owner.data, "guests.json")));

  await t.test("are refused outside a control's range, with the reason", async () => {
    for (const [body, reason] of [
      [
        { controls: [open("count", { max: 10 })] },
        /max of "count" must be a whole number from 1 to 9, not 10/,
      ],
      [{ controls: [open("count", { min: 5, max: 4 })] }, /min of "count" is above its max/],
      [{ controls: [open("center", { min: [0, 0.8], max: [1, 0.2] })] }, /above its max/],
      [{ controls: [open("level", { min: "low" })] }, /min of "level" must be a number/],
      [{ controls: [open("flag", { min: 0 })] }, /"flag" can have no min or max/],
      [{ zoom: [2, 3] }, /zoom.min must be a number from 0.01 to 1/],
      [{ zoom: 2 }, /zoom must be \[min, max\]/],
      [{ title: "é".repeat(101) }, /title must be a text of at most 100/],
    ]) {
      assertProblem(await owner.request("PUT", "/guests", body), 422, reason);
    }
    await owner.put("/guests", await owner.get("/guests"));
    assert.deepEqual(stored(), { format: 1, pointer: true, idle_seconds: 60, controls: [] });
  });

  await t.test("hold a control and a drag, and a reset goes to the owner's value", async () => {
    const controls = [open("center", { max: [0.5, 1] }), open("count", { min: 2, max: 5 })];
    await owner.put("/guests", { controls });
    await owner.set({ count: 8 });
    assertProblem(await set({ count: 6 }), 422, /from 2 to 5/);
    assert.equal((await set({ count: 5 })).json.params.count, 5);
    const { min, max, default: owners } = (await guest.get("/guests")).layers[0].params[0];
    assert.deepEqual([min, max, owners], [2, 5, 8]);
    assert.equal((await set({ count: null })).json.params.count, 8);
    for (const type of ["down", "up"]) await guest.post("/pointer", { type, x: 0.75, y: 0.75 });
    assert.deepEqual((await owner.params()).center, [0.5, 0.75]);
    assert.deepEqual([stored().format, stored().controls], [2, controls]);
  });

  await t.test(
    "keep the zoom near the owner's, by wheel and by slider, and outlast a restart",
    async (t) => {
      const rights = {
        title: "é".repeat(100),
        prompt: "Spin it",
        zoom: [0.8, 2],
        controls: [open("distance")],
      };
      const saved = await owner.put("/guests", rights);
      const wheel = async (who, delta) => {
        await who.post("/pointer", { type: "wheel", delta });
        return (await owner.params()).distance;
      };
      await owner.set({ distance: 6 });
      assert.deepEqual(
        [await wheel(guest, -50), await wheel(guest, -50), await wheel(guest, 50)],
        [7.5, 7.5, 3],
      );
      assertProblem(await set({ distance: 8 }), 422, /from 3 to 7.5/);
      assert.equal(await wheel(owner, -50), 10);

      await owner.stop();
      const again = await serveProbe(t, { token: ownerToken, data: owner.data });
      assert.deepEqual({ ...(await again.get("/guests")), layers: [] }, { ...saved, layers: [] });
    },
  );
});
