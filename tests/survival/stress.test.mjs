// Worth most under ./dev sanitize, where a race or a stray access fails it too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { encodePng } from "../support/picture.mjs";
import { saveByRename, serveProbe, variant } from "../support/probe.mjs";
import { rendererPid } from "../support/processes.mjs";
import { until } from "../support/program.mjs";
import { listen, watch } from "../support/streams.mjs";

const shader = (n) => `void main() { gl_FragColor = vec4(${n % 10}.0 / 10.0); }`;

test("viewers, changes, reloads, a playlist and lost renderers, all at once, spoil nothing", async (t) => {
  const server = await serveProbe(t, { files: { "edited.frag": shader(0) } });
  const entries = [];
  for (const effect of ["probe", "other", "edited"]) {
    await server.put(`/presets/${effect}`, { layers: [{ id: "main", effect }] });
    entries.push({ preset: effect, seconds: 1, fade: 0.3 });
  }
  await server.put("/playlist", { playing: true, idle_seconds: 0.1, entries });

  async function view(n) {
    const viewers = [watch(t, server, `width=${8 + (n % 3)}`), listen(t, server)];
    await until(() => viewers[0].count > 1 && viewers[1].last("show"), "pictures and events");
    for (const viewer of viewers) viewer.close();
  }
  async function change(n) {
    const params = { level: (n % 10) / 10, fire: true, note: `say ${n}` };
    await server.patch("/layers/main", { effect: n % 2 ? "probe" : "other", params, fade: 0.2 });
    for (const type of ["down", "up"]) await server.post("/pointer", { type, x: 0.5, y: 0.5 });
    await server.get("/pick?x=0.5&y=0.5");
    await server.post("/playlist/next");
  }
  async function reload(n) {
    saveByRename(server.folder, "probe.so", variant("probe", { COLOR: String(n) }));
    saveByRename(server.folder, "edited.frag", shader(n));
    await server.post("/effects/other/reload");
    await server.get("/effects/edited/thumbnail.jpg");
  }
  async function store(n) {
    const picture = encodePng(4, 4, () => [n % 256, 0, 0]);
    await server.put("/images/upload", picture);
    await server.put("/presets/saved");
    await server.screenshot();
  }
  let kills = 0;
  async function kill() {
    await server.screenshot();
    const { frame } = await server.get("/status");
    await until(async () => (await server.get("/status")).frame > frame + 15, "some frames");
    process.kill(await rendererPid(server), "SIGKILL");
    await until(async () => (await server.get("/status")).renderer.restarts > kills, "a restart");
    kills++;
  }
  const repeat = async (step) => {
    for (let n = 0; kills < 3; n++) await step(n);
  };
  await Promise.all([view, view, change, reload, store, kill].map(repeat));

  await server.put("/playlist", { playing: false, entries });
  await server.patch("/layers/main", { effect: "probe", params: { color: [0, 1, 0], level: 1 } });
  await server.untilColor([0, 255, 0]);
  assert.equal((await server.get("/status")).renderer.restarts, kills);
  assert.equal(await server.stop(), 0);
});
