// A value must never disable an effect.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { scratch, until } from "../support/program.mjs";
import { isQuarantined, rogues } from "./mischief.mjs";

const cells = `/*{"INPUTS": [{"NAME": "cell", "TYPE": "float", "DEFAULT": 2, "MIN": 0, "MAX": 8}],
  "PASSES": [{"TARGET": "small", "WIDTH": "$WIDTH/$cell"}, {}]}*/
  void main() { gl_FragColor = vec4(cell / 8.0, 1.0, 0.0, 1.0); }`;

test("a value that an effect cannot draw", async (t) => {
  const files = { "cells.fs": cells, ...rogues("throw-if-provoked", "abort-if-provoked") };
  const server = await serveProbe(t, { files });
  const status = async (id) => (await server.get(`/effects/${id}`)).status;

  await t.test("leaves a shader on its last good values, until it changes", async () => {
    await server.set({ cell: 4 }, { effect: "cells" });
    await server.assertColor([127.5, 255, 0]);
    await server.set({ cell: 0 });
    await server.assertColor([127.5, 255, 0]);
    await until(() => /cells: it cannot draw with these values.*"small"/.test(server.log()));
    await server.set({ cell: 8 });
    await server.untilColor([255, 255, 0]);
    assert.equal(await status("cells"), "ready");
  });

  await t.test("gives way to the defaults in a new instance", async () => {
    await server.patch("/layers/main", { effect: "probe" });
    await server.color();
    await server.set({ cell: 0 }, { effect: "cells" });
    await server.assertColor([255 / 4, 255, 0]);
  });

  await t.test("is no fault of a plugin that throws on it", async () => {
    await server.set({ provoked: true }, { effect: "throw-if-provoked" });
    await server.assertColor([0, 0, 255]);
    assert.equal(await status("throw-if-provoked"), "ready");
  });

  await t.test("keeps a plugin that crashes on it away only until it changes", async () => {
    await server.set({ provoked: true }, { effect: "abort-if-provoked" });
    await server.untilEffect("abort-if-provoked", isQuarantined);
    await server.set({ provoked: false });
    const back = async () => (await server.get("/layers/main")).showing === "abort-if-provoked";
    await until(back, "it to return before its retry is due", 20_000);
  });
});

test("a text that the effect refuses", async (t) => {
  const layers = [{ id: "main", effect: "life", params: { rule: "B3/S2x" } }];
  const data = scratch();
  writeFileSync(join(data, "show.json"), JSON.stringify({ layers }));
  const server = await serveProbe(t, { data });
  const { params } = await server.get("/effects/life");
  const usual = params.find(({ id }) => id === "rule").default;
  async function assertLifeShows() {
    await server.color();
    assert.equal((await server.get("/layers/main")).showing, "life");
  }

  await t.test("in show.json is drawn as the default, and logged", async () => {
    await assertLifeShows();
    await until(() => /life\/rule: the default is used instead/.test(server.log()), "the log");
  });

  await t.test("in a preset is skipped", async () => {
    await server.put("/presets/odd", { layers });
    const recalled = await server.post("/presets/odd/recall");
    assert.match(recalled.skipped.join(), /rule cannot be "B3\/S2x"/);
    assert.equal(recalled.layers[0].params.rule, usual);
    await assertLifeShows();
  });

  await t.test("among the remembered values is refused", async () => {
    const remembered = { life: { rule: "B3/S2y" } };
    assertProblem(await server.request("PATCH", "/layers/main", { remembered }), 422, /rule/);
  });
});
