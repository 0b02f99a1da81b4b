// The blame goes to the effect that has earned it, and to no other.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startScreen } from "../display/screen.mjs";
import { background } from "../support/background.mjs";
import { saveByRename, serveProbe, variant } from "../support/probe.mjs";
import { childrenOf, rendererPid, usage } from "../support/processes.mjs";
import { execute, scratch, until } from "../support/program.mjs";
import { endlessShader, isQuarantined, moodyDriver, rogues } from "./mischief.mjs";

const restarts = async (server) => (await server.get("/status")).renderer.restarts;
const isWorker = (pid) => readFileSync(`/proc/${pid}/cmdline`, "utf8").endsWith("worker\0");
const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

for (const [what, named] of [
  ["descriptors", /leaked \d+ file descriptors/],
  ["memory", /leaked \d+ MiB/],
]) {
  test(`a plugin that leaks ${what} is named, and the others get a fresh renderer`, async (t) => {
    const id = `${what}-in-render`;
    const server = await serveProbe(t, { files: rogues(id) });
    await execute("prlimit", ["--pid", await rendererPid(server), "--nofile=1024"]);
    await server.patch("/layers/main", { effect: id });
    assert.match((await server.untilEffect(id, isQuarantined)).error, named);
    for (const effect of ["galaxy", "other", "probe"]) {
      await server.patch("/layers/main", { effect });
      await server.color();
      assert.equal((await server.get("/layers/main")).showing, effect);
    }
    await server.assertColor([255, 255, 255]);
    assert.equal(await restarts(server), 1);
  });
}

test("the metrics tell what the renderer holds", async (t) => {
  const server = await serveProbe(t);
  await server.patch("/output", { paused: true });
  await server.color();
  const { threads, descriptors, megabytes } = usage(await rendererPid(server));
  const text = await (await fetch(`${server.url}/metrics`)).text();
  const metric = (name) => Number(new RegExp(`^vitrine_renderer_${name} (.+)`, "m").exec(text)[1]);
  assert.deepEqual([metric("threads"), metric("descriptors")], [threads, descriptors]);
  // Shared pages count whole in the one, and in part in the other.
  assert.ok(metric("resident_bytes") / 2 ** 20 >= megabytes - 1);
});

test("a machine that is too slow", { concurrency: true }, async (t) => {
  const starved = t.test("for the renderer to get a core blames no effect", async (s) => {
    const server = await serveProbe(s, { data: scratch(), size: [1280, 720] });
    await server.screenshot();
    const pid = await rendererPid(server);
    const [, core] = /: (\d+)/.exec((await execute("taskset", ["-cp", pid])).stdout);
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      await execute("chrt", ["--idle", "--pid", 0, thread]);
      await execute("taskset", ["-cp", core, thread]);
    }
    const loop = () => background(s, "taskset", ["-c", core, "sh", "-c", "while :; do :; done"]);
    const stops = [loop().stop, loop().stop];
    // The time itself is what is tested: longer than a hang may last.
    await sleep(7000);
    assert.equal(await health(server), 200);
    await Promise.all(stops.map((stop) => stop()));
    assert.equal(await restarts(server), 0);
    assert.equal((await server.get("/layers/main")).showing, "galaxy");
  });

  const heavy = t.test("for its many layers is still healthy", async (s) => {
    const server = await serveProbe(s, { files: rogues("slow") });
    const layers = ["a", "b", "c", "d", "e"].map((id) => ({ id, effect: "slow" }));
    const { frame } = await server.get("/status");
    await server.put("/show", { layers });
    for (const end = Date.now() + 7000; Date.now() < end; await sleep(100)) {
      assert.equal(await health(server), 200);
    }
    await until(async () => (await server.get("/status")).frame > frame, "a frame");
    assert.equal(await restarts(server), 0);
  });
  await Promise.all([starved, heavy]);
});

test("with no effect left there is still a picture, and /healthz tells", async (t) => {
  const files = { "galaxy.so": variant("probe", { ID: "galaxy" }) };
  const server = await serveProbe(t, { files, data: scratch() });
  await server.assertColor([255, 255, 255]);
  // A later folder's effect hides the bundled one. This one draws its trial, and then crashes.
  saveByRename(server.folder, "galaxy.so", variant("rogue", { ID: "galaxy\0abort-if-provoked" }));
  await server.untilColor([0, 0, 255]);
  await server.set({ provoked: true });
  await until(async () => (await server.get("/layers/main")).showing === null, "no effect");
  const { data } = await server.screenshot();
  assert.ok(data.every((level, index) => index % 4 !== 2 || level > 40));
  await until(async () => (await health(server)) === 503, "the health check to fail");
  await server.set({ provoked: false });
  await until(async () => (await health(server)) === 200, "the effect to return");
});

test("a thumbnail that failed once is drawn when it is asked for again", async (t) => {
  const flag = join(scratch(), "flag");
  const server = await serveProbe(t, {
    files: rogues("flag-in-render"),
    env: { ROGUE_FLAG: flag },
  });
  const ask = async () =>
    (await server.request("GET", "/effects/flag-in-render/thumbnail.jpg")).status;
  writeFileSync(flag, "");
  assert.equal(await ask(), 409);
  rmSync(flag);
  await until(async () => (await ask()) === 200, "the thumbnail");
});

test("on a GPU, a shader that loops is not put down to the window", async (t) => {
  const screen = await startScreen(t);
  const env = { ...screen.env, force_gl_renderer: "FakeGPU" };
  const files = { "endless.fs": endlessShader };
  const server = await serveProbe(t, { files, env, size: [320, 180] });
  assert.equal((await server.get("/status")).renderer.software, false);
  await server.patch("/layers/main", { effect: "endless" });
  await server.color();
  await server.set({ go: true });
  assert.match((await server.untilEffect("endless", isQuarantined)).error, /hung in render/);
  await server.assertColor([255, 255, 255]);
});

test("a reset of the GPU is nobody's fault, until it repeats", async (t) => {
  const driver = await moodyDriver();
  const server = await serveProbe(t, { env: driver.env });
  await server.patch("/output", { paused: true });
  await server.patch("/layers/main", { effect: "other" });
  for (const [count, status] of [
    [1, "ready"],
    [2, "quarantined"],
  ]) {
    await server.color();
    await until(async () => (await server.get("/status")).idle, "the renderer to rest");
    driver.reset();
    await server.set({ count });
    await until(async () => (await restarts(server)) === count, "another renderer");
    await server.assertColor([255, 255, 255]);
    assert.equal((await server.get("/effects/other")).status, status);
  }
  assert.match((await server.get("/effects/other")).error, /GPU to a reset, twice/);
});

test("a long compile on a threaded driver is no hang", async (t) => {
  const zink = { MESA_LOADER_DRIVER_OVERRIDE: "zink", GALLIUM_DRIVER: "zink" };
  const env = { ...zink, LIBGL_ALWAYS_SOFTWARE: 1, MESA_SHADER_CACHE_DISABLE: "true" };
  const shader = (branches) => {
    const lines = Array.from({ length: branches }, (_, i) => {
      return `if (v.x > ${i}.0 / ${branches}.0) v = sin(v.yzwx + cos(v * ${i}.3));`;
    });
    return `void main() { vec4 v = gl_FragCoord * 0.01; ${lines.join("\n")} gl_FragColor = v; }`;
  };
  const server = await serveProbe(t, { env, files: { "big.frag": shader(1) } });
  assert.match((await server.get("/status")).renderer.gl, /^zink/);
  await server.post("/effects/big/reload");
  // The shader grows until its compile, which a saved file gets in the worker, outlasts a hang.
  const worker = childrenOf(server.pid).find(isWorker);
  for (let branches = 60, seconds = 0; seconds < 5.5; branches = Math.round(branches * 1.4)) {
    const [{ version }, before] = [await server.get("/effects/big"), usage(worker).cpuSeconds];
    saveByRename(server.folder, "big.frag", shader(branches));
    const judged = async () => {
      const effect = await server.get("/effects/big");
      return (effect.version > version || effect.error) && effect;
    };
    assert.equal((await until(judged, "the compile", 120_000)).error, null);
    seconds = usage(worker).cpuSeconds - before;
  }
});
