import { test } from "node:test";
import { serveProbe } from "../support/probe.mjs";

test("triggers", async (t) => {
  const server = await serveProbe(t);
  const fire = async (times, layer = "main") => {
    for (let beat = 0; beat < times; beat++) {
      await server.patch(`/layers/${layer}`, { params: { fire: true } });
    }
  };

  await t.test("are counted afresh when a hidden layer switches effect and back", async () => {
    await server.set({ shows: "firings" });
    await fire(5);
    await server.assertColor([5]);
    await server.patch("/layers/main", { effect: "other", enabled: false });
    await server.color();
    await server.patch("/layers/main", { effect: "probe" });
    await fire(5);
    await server.patch("/layers/main", { enabled: true });
    await server.assertColor([5]);
  });

  await t.test("do not fire again when a layer that faded out comes back", async () => {
    const top = { id: "top", effect: "other", params: { shows: "firings" } };
    await server.post("/layers", top);
    await fire(9, "top");
    await server.assertColor([9]);
    await server.set({ shows: "color" });
    await server.delete("/layers/top?fade=0.1");
    await server.untilColor([255, 255, 255]);
    await server.post("/layers", top);
    await server.assertColor([0]);
  });
});
