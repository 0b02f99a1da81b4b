import assert from "node:assert/strict";
import { test } from "node:test";
import { serveProbe } from "../support/probe.mjs";
import { childrenOf, isAlive, rendererPid } from "../support/processes.mjs";
import { until } from "../support/program.mjs";

test("a renderer ended from outside comes back with the same show, and nobody is blamed", async (t) => {
  const server = await serveProbe(t);
  await server.set({ shows: "firings", fire: true });
  await server.assertColor([1, 0, 0]);
  for (const [index, signal] of ["SIGKILL", "SIGSTOP", "SIGSEGV", "SIGTERM"].entries()) {
    const pid = await rendererPid(server);
    const before = await server.get("/status");
    process.kill(pid, signal);
    const after = await until(async () => {
      const status = await server.get("/status");
      return status.renderer.restarts > index && status.renderer.state === "running" && status;
    }, `a new renderer after ${signal}`);
    assert.ok(after.frame > before.frame && !isAlive(pid));
    assert.equal((await server.get("/layers/main")).showing, "probe");
    await server.assertColor([0, 0, 0], "the firings that a new instance has seen");
  }
});

for (const [signal, status] of [
  ["SIGINT", 0],
  ["SIGTERM", 0],
  ["SIGKILL", null],
]) {
  test(`no child outlives a server ended by ${signal}`, async (t) => {
    const server = await serveProbe(t);
    await server.color();
    const children = childrenOf(server.pid);
    const { pid } = (await server.get("/status")).renderer;
    assert.ok(children.includes(pid));
    process.kill(pid, "SIGSTOP");
    assert.equal(await server.stop(signal), status);
    await until(() => !children.some(isAlive), "the children to end");
  });
}
