import assert from "node:assert/strict";
import { test } from "node:test";
import { rendererPid } from "../support/processes.mjs";
import { until } from "../support/program.mjs";
import { ask, crowd, leave, serveDials } from "./visitors.mjs";

/** Reads Prometheus text, in which every sample follows its help and its type. */
async function metricsOf(server) {
  const { text, headers } = await ask(server, "/metrics");
  assert.match(headers["content-type"], /^text\/plain; version=0\.0\.4/);
  const family = /# HELP (\w+) .+\n# TYPE \1 (counter|gauge)\n(\1(\{\w+="\w+"\})? [\d.e+-]+\n)+/g;
  assert.equal(text.replace(family, ""), "");
  const samples = [...text.matchAll(/^vitrine_(\S+) (.+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

test("from afar", async (t) => {
  const server = await serveDials(t, { args: ["--log-level", "Warning"] });
  await server.screenshot();

  await t.test("the metrics count changes, viewers, frames and effects", async () => {
    const before = await metricsOf(server);
    await server.patch("/layers/main", { params: { red: 1 } });
    await server.screenshot();
    const viewers = await crowd(server, 3, "/api/v1/stream.mjpg");
    const after = await metricsOf(server);
    leave(viewers);
    assert.equal(after.changes_total, before.changes_total + 1);
    assert.deepEqual([before.viewers, after.viewers], [0, 3]);
    assert.ok(after.frames_total > before.frames_total);
    assert.ok(after.encoded_frames_total > before.encoded_frames_total);
    const ready = (await server.get("/effects")).filter((effect) => effect.status === "ready");
    assert.equal(after['effects{status="ready"}'], ready.length);
  });

  await t.test("a renderer that is killed is counted, and logged as a warning", async () => {
    process.kill(await rendererPid(server), "SIGKILL");
    await until(async () => {
      const metrics = await metricsOf(server);
      return metrics.renderer_restarts_total === 1 && metrics.renderer_up === 1;
    }, "another renderer");
    assert.match(server.log(), /^\d{4}-\d\d-\d\d [\d:]{8} warning: the renderer/m);
  });

  await t.test("a quiet terminal takes nothing from the panel's log", async () => {
    assert.doesNotMatch(server.log(), / info: /);
    const entries = await server.get("/log");
    assert.ok(entries.some(({ level, message }) => level === "info" && /headless/.test(message)));
  });

  await t.test("it is healthy while it has nothing to draw", async () => {
    await server.patch("/output", { paused: true, blackout: true });
    await until(async () => (await server.get("/status")).idle, "it to be idle");
    const { status, text } = await ask(server, "/healthz");
    assert.deepEqual([status, text], [200, "ok\n"]);
  });
});
