import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, saveByRename, serveProbe, variant } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { watch } from "../support/streams.mjs";
import { endlessShader, isQuarantined, rogues } from "./mischief.mjs";

const crashes = {
  segfault: /SIGSEGV/,
  abort: /SIGABRT/,
  throw: /out of ideas|SIGABRT/,
  exit: /exit\(3\)/,
  overflow: /SIGSEGV/,
};
const green = [0, 255, 0];

/** Shows green, has the effect misbehave, and checks that it cost nothing else. */
async function assertSurvived(t, server, id, ...named) {
  await server.patch("/layers/main", { effect: "probe", params: { color: [0, 1, 0], count: 7 } });
  const stream = watch(t, server, "fps=5");
  if (!id.endsWith("load")) await server.patch("/layers/main", { effect: id });
  if (id.endsWith("destroy")) {
    await server.assertColor([0, 0, 255]);
    await server.patch("/layers/main", { effect: "probe" });
  }
  const { error } = await server.untilEffect(id, isQuarantined);
  for (const pattern of named) assert.match(error, pattern);
  await server.assertColor(green, `the picture after ${id}`);
  assert.equal((await server.get("/layers/main")).showing, "probe");
  assert.equal((await server.get("/effects/probe")).status, "ready");
  assert.equal((await server.patch("/layers/main", { effect: "probe" })).params.count, 7);
  assertProblem(await server.request("PATCH", "/layers/main", { effect: id }), 409, /quarantined/);
  await until(() => server.log().includes(`${id}: quarantined: ${error}`), "the log to tell");

  const { revision } = await server.get("/show");
  await until(() => stream.last?.revision === revision, "the stream to go on");
  stream.close();
}

for (const phase of ["load", "create", "render", "destroy", "thread"]) {
  test(`a plugin that crashes in ${phase} costs a moment of picture`, async (t) => {
    const ids = Object.keys(crashes).map((fault) => `${fault}-in-${phase}`);
    const server = await serveProbe(t, { files: rogues(...ids) });
    for (const [fault, pattern] of Object.entries(crashes)) {
      await assertSurvived(t, server, `${fault}-in-${phase}`, pattern, new RegExp(phase));
    }
  });
}

test("a plugin that loops for ever is taken for hung", { concurrency: true }, async (t) => {
  const hang = (phase) =>
    t.test(`in ${phase}`, async (s) => {
      const id = `loop-in-${phase}`;
      await assertSurvived(
        s,
        await serveProbe(s, { files: rogues(id) }),
        id,
        new RegExp(`hung in ${phase}`),
      );
    });
  const inThread = t.test("in a thread, which harms nothing until it is waited for", async (s) => {
    const server = await serveProbe(s, { files: rogues("loop-in-thread") });
    await server.patch("/layers/main", { effect: "loop-in-thread" });
    await server.assertColor([0, 0, 255]);
    await server.patch("/layers/main", { effect: "probe" });
    assert.match(
      (await server.untilEffect("loop-in-thread", isQuarantined)).error,
      /hung in destroy/,
    );
  });
  const slow = t.test("but one with slow frames is not", async (s) => {
    const server = await serveProbe(s, { files: rogues("slow") });
    await server.patch("/layers/main", { effect: "slow" });
    await server.assertColor([0, 0, 255]);
    const { frame } = await server.get("/status");
    await until(
      async () => (await server.get("/status")).frame >= frame + 4,
      "six seconds of frames",
    );
    assert.equal((await server.get("/status")).renderer.restarts, 0);
  });
  await Promise.all([...["load", "create", "render", "destroy"].map(hang), inThread, slow]);
});

test("a shader that loops for ever is blamed, and not the layer above it", async (t) => {
  const files = { "endless.fs": endlessShader };
  const server = await serveProbe(t, { files, size: [320, 180] });
  await server.post("/layers", { id: "top", effect: "other", opacity: 0.5 });
  await server.patch("/layers/main", { effect: "endless" });
  await server.color();
  await server.set({ go: true });
  assert.match((await server.untilEffect("endless", isQuarantined)).error, /hung in render/);
  assert.equal((await server.get("/effects/other")).status, "ready");
  await server.assertColor([255, 255, 255]);
});

test("GL state that a plugin leaves behind harms nothing", async (t) => {
  const server = await serveProbe(t, { files: rogues("litter") });
  await server.patch("/layers/main", { effect: "litter" });
  await server.assertColor([0, 0, 255]);
  await server.post("/layers", { effect: "probe", blend: "add", params: { color: [1, 0, 0] } });
  assert.deepEqual((await server.screenshot()).at(31, 0), [255, 0, 255, 255]);
});

test("a quarantine leaves the show as it was set, and is lifted by a retry or a new file", async (t) => {
  const id = "abort-in-render";
  const server = await serveProbe(t, { files: rogues(id) });
  await server.patch("/layers/main", { effect: id });
  await server.untilEffect(id, isQuarantined);
  assert.equal((await server.set({ calm: true })).effect, id);
  assert.equal((await server.post(`/effects/${id}/reload`)).status, "ready");
  await server.assertColor([0, 0, 255]);

  await server.set({ calm: false });
  await server.untilEffect(id, isQuarantined);
  saveByRename(server.folder, `${id}.so`, variant("probe", { ID: id }));
  await server.untilEffect(id, (effect) => effect.status === "ready" && !effect.error);
  assert.equal((await server.get("/layers/main")).showing, id);
});

test("a plugin that gets its process killed at load, as by taking all memory, is set aside", async (t) => {
  const server = await serveProbe(t, { files: rogues("killed-in-load") });
  const { status, error } = await server.get("/effects/killed-in-load");
  assert.equal(status, "quarantined");
  assert.match(error, /SIGKILL.* in load/);
  assert.equal((await server.get("/effects/probe")).status, "ready");
});
