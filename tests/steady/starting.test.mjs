import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { startScreen, untilFrames, untilStatus } from "../display/screen.mjs";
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
