import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { startScreen, untilFrames, untilStatus } from "../display/screen.mjs";
import { difference } from "../support/picture.mjs";
import { childrenOf, ofEachThread } from "../support/processes.mjs";
import { scratch, until } from "../support/program.mjs";
import { serveCounter } from "./counter.mjs";

test("a window compiles nothing for a new effect, since a worker has", async (t) => {
  const cache = scratch();
  const { env } = await startScreen(t);
  const server = await serveCounter(t, {
    env: {
      ...env,
      DBUS_SESSION_BUS_ADDRESS: "unix:path=/nonexistent",
      MESA_SHADER_CACHE_DIR: cache,
      // A file for each entry, which is not the default of every Mesa.
      MESA_DISK_CACHE_MULTI_FILE: "1",
    },
  });
  const isWriting = (pid) => ofEachThread(pid, "stat").some((line) => /:disk.*\) [RD]/.test(line));
  async function entries() {
    await until(() => !childrenOf(server.pid).some(isWriting), "Mesa to write its cache");
    const names = readdirSync(cache, { recursive: true });
    return names.filter((name) => /\/[0-9a-f]{38}$/.test(name)).length;
  }
  await untilStatus(
    server,
    "motion",
    ({ renderer, idle }) => renderer.state === "running" && !idle,
  );
  await untilFrames(server, 10);

  // A generator with an environment, a filter, and a shader file. A hidden layer is not drawn.
  for (const effect of ["refraction", "grade", "kaleidoscope"]) {
    const before = await entries();
    await server.post("/layers", { id: effect, effect, enabled: false });
    const warmed = await entries();
    assert.ok(warmed > before, effect);
    await server.patch(`/layers/${effect}`, { enabled: true });
    await server.screenshot();
    await untilFrames(server, 10);
    assert.equal(await entries(), warmed, effect);
    await server.delete(`/layers/${effect}`);
  }
});

test("a long start is spread over frames, but only while there is another picture", async (t) => {
  const server = await serveCounter(t, { args: ["--fps", 60] });
  const slowStarter = { effect: "counter", params: { steps: 5, keeps: true } };
  await server.show({ effect: "ticking" });
  await server.screenshot();
  await untilFrames(server, 10);
  await server.patch("/layers/l0", slowStarter);
  assert.equal((await server.at(0, 0))[2], 5, "each step was allowed to postpone");

  await server.post("/layers", { ...slowStarter, params: { steps: 3 } });
  assert.equal((await server.at(0, 0))[2], 0, "a layer that is cut in has nothing else to show");
});

for (const effect of ["fluid", "flow"]) {
  test(`${effect} starts with the same picture, in steps or at once`, async (t) => {
    const server = await serveCounter(t, { size: [160, 90], args: ["--fps", 60] });
    await server.patch("/output", { paused: true, time: 3 });
    await server.show({ effect: "flat" }, { effect, enabled: false });
    await server.patch("/layers/l1", { enabled: true });
    const atOnce = await server.screenshot();

    // A fade keeps a paused show drawing.
    await server.show({ effect: "ticking" }, { effect: "flat" });
    await server.patch("/layers/l0", { opacity: 0.5, fade: 60 });
    await untilFrames(server, 10);
    await server.patch("/layers/l1", { effect });
    assert.equal(difference(await server.screenshot(), atOnce).max, 0);
  });
}
