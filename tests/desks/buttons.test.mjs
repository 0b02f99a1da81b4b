import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, serveProbe } from "../support/probe.mjs";

test("a button that can only POST toggles any switch", async (t) => {
  const server = await serveProbe(t);
  for (const on of [true, false]) {
    const body = { params: { flag: "toggle", note: "toggle" }, enabled: "toggle" };
    const { params, enabled } = await server.post("/layers/main", body);
    assert.deepEqual([params.flag, params.note, enabled], [on, "toggle", !on]);
    const output = await server.post("/output", { paused: "toggle", blackout: "toggle" });
    assert.deepEqual([output.paused, output.blackout], [on, on]);
  }
  assertProblem(await server.request("POST", "/layers/main", { opacity: "toggle" }), 422, /number/);
  assert.equal((await server.post("/tempo", { bpm: 90 })).bpm, 90);
});
