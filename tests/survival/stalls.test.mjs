// Nothing outside the server makes it stall or stop.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { background } from "../support/background.mjs";
import { effectsFolder, serveProbe } from "../support/probe.mjs";
import { rendererPid } from "../support/processes.mjs";
import { execute, program, run, scratch, until } from "../support/program.mjs";
import { client } from "../support/server.mjs";
import { listen } from "../support/streams.mjs";
import { moodyDriver, rogues } from "./mischief.mjs";

/** A reply that never comes is a failure, not a test that never ends. */
const promptly = (reply) =>
  Promise.race([
    reply,
    once(AbortSignal.timeout(20_000), "abort").then(() => assert.fail("stalled")),
  ]);

/** Starts the server through a shell that runs `prefix` first, and never reads its errors. */
async function serveUnread(t, prefix, ...args) {
  const all = ["serve", "--headless", "--port", 0, "--data", scratch(), ...args].map(String);
  const child = background(t, "sh", ["-c", `${prefix}; exec "$0" "$@"`, program, ...all], {
    stdio: "pipe",
  });
  t.after(() => child.stderr.resume());
  child.on("exit", () => child.stderr.resume());
  const [line] = await promptly(once(child.stdout, "data"));
  return { ...client(`${/http:\S+/.exec(line)}/api/v1`), pid: child.pid };
}

test("a log that nobody reads holds up neither requests, plugins nor a new renderer", async (t) => {
  const folder = effectsFolder(rogues("print-in-render"));
  const server = await serveUnread(t, ":", "--size", "32x18", "--effects", folder);
  await server.patch("/layers/main", { effect: "print-in-render" });
  const { frame } = await server.get("/status");
  // It prints 4 kB in each frame, and a pipe with its reader's buffer takes some 200.
  await until(async () => (await promptly(server.get("/status"))).frame > frame + 150, "frames");
  process.kill(await rendererPid(server), "SIGKILL");
  assert.deepEqual((await promptly(server.screenshot())).at(0, 0), [0, 0, 255, 255]);
  assert.equal((await promptly(server.post("/effects/probe/reload"))).status, "ready");
});

// A sanitizer reserves terabytes.
test("it runs within 4 GB of addresses", { skip: !!process.env.VITRINE_BUILD }, async (t) => {
  const server = await serveUnread(t, "ulimit -v 4000000", "--size", "320x180");
  assert.equal((await server.screenshot()).width, 320);
});

test("a renderer that cannot be started is tried again", async (t) => {
  const server = await serveProbe(t);
  const pid = await rendererPid(server);
  await execute("prlimit", ["--pid", server.pid, "--nofile=3:"]);
  process.kill(pid, "SIGKILL");
  await until(() => /renderer did not start/.test(server.log()), "a failed start");
  await execute("prlimit", ["--pid", server.pid, "--nofile=1024:"]);
  await until(async () => (await server.get("/status")).renderer.state === "running");
  await server.assertColor([255, 255, 255]);
});

test("with an empty token file the show runs, and the API is locked", async (t) => {
  const data = scratch();
  mkdirSync(join(data, "tokens"));
  writeFileSync(join(data, "tokens/owner"), "");
  const server = await serveProbe(t, { data, args: ["--public-url", "https://wall.example/"] });
  assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
  assert.equal((await server.request("GET", "/show")).status, 401);
  await until(() => /API is locked.*vitrine token --new/.test(server.log()), "the log to tell");
  const token = String((await run(["token", "--new", "--data", data])).stdout).trim();
  assert.equal((await server.as(token).request("GET", "/show")).status, 200);
});

test("a long compile", async (t) => {
  const driver = await moodyDriver();
  const shader = (color) => `/*{"INPUTS": [{"NAME": "level", "TYPE": "float", "DEFAULT": 1}]}*/
    void main() { gl_FragColor = vec4(level * vec3(${color}), 1.0); }`;
  const files = { "red.fs": shader("1, 0, 0"), "green.fs": shader("0, 1, 0") };
  const server = await serveProbe(t, { files, env: driver.env, args: ["--osc-port", 0] });
  const port = await server.oscPort();
  const send = (...words) => execute("oscsend", ["127.0.0.1", port, ...words]);
  const untilOutput = (holds) => until(async () => holds(await server.get("/output")));

  await t.test("for a desk holds up only the messages that depend on it", async () => {
    await driver.duringCompile(
      () => send("/layers/main/effect", "s", "green"),
      async () => {
        await send("/layers/main/params/level", "f", 0.5);
        await send("/output/speed", "f", 2);
        await untilOutput(({ speed }) => speed === 2);
      },
    );
    await server.untilColor([0, 127.5, 0]);
  });

  await t.test("for the playlist holds up neither its readers nor the schedule", async (s) => {
    await server.put("/presets/red", { layers: [{ id: "main", effect: "red" }] });
    await driver.duringCompile(
      () => server.put("/playlist", { playing: true, entries: [{ preset: "red" }] }),
      async () => {
        const events = listen(s, server);
        await until(() => events.last("playlist")?.playing, "the events");
        const rules = [{ at: "00:00", action: { type: "blackout" } }];
        await promptly(server.put("/schedule", { rules }));
        await untilOutput(({ blackout }) => blackout);
      },
    );
    assert.equal((await server.get("/layers/main")).effect, "red");
  });
});

test("a rule of the schedule that fails is tried again", async (t) => {
  const first = await serveProbe(t);
  const layers = [{ id: "main", effect: "probe", params: { color: [0, 1, 0] } }];
  await first.put("/presets/day", { layers });
  await first.put("/schedule", {
    rules: [{ at: "00:00", action: { type: "preset", preset: "day" } }],
  });
  await first.set({ color: [1, 0, 0] });
  await first.stop();
  const [file, away] = ["presets/day.json", "away"].map((name) => join(first.data, name));
  renameSync(file, away);
  const second = await serveProbe(t, { data: first.data });
  await second.assertColor([255, 0, 0]);
  renameSync(away, file);
  await second.untilColor([0, 255, 0]);
});
