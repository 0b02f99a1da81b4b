// node tests/bench/soak.mjs [MINUTES]: everything at once, with children killed now and then.
// Prints what each process holds as it goes, and fails if that grows.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { open, ownerToken as token, tokenOf } from "../access/visitors.mjs";
import { startBroker } from "../fleet/broker.mjs";
import { serveDisplay, serveFollower } from "../fleet/machines.mjs";
import { ffmpeg } from "../images/files.mjs";
import { clip, decodersUnder } from "../media/clips.mjs";
import { encodePng } from "../support/picture.mjs";
import { saveByRename, variant } from "../support/probe.mjs";
import { childrenOf, rendererPid, usage } from "../support/processes.mjs";
import { scratch } from "../support/program.mjs";
import { watch, watchVideo } from "../support/streams.mjs";
import { closeSite } from "../support/server.mjs";
import { median } from "./measuring.mjs";

const minutes = Number(process.argv[2] ?? 30);
const shader = (serial) => `void main() { gl_FragColor = vec4(${serial % 100}.0 / 100.0); }`;
const song = join(scratch(), "song.wav");
ffmpeg("-f", "lavfi", "-i", "sine=110:beep_factor=4:duration=4", song);
const meter = createServer((_, response) => response.end(`{"watts": ${Date.now() % 5000}}`));
await once(meter.listen(0, "127.0.0.1"), "listening");

const broker = await startBroker(null);
const small = { size: [160, 90], files: { "edited.frag": shader(0) } };
const slow = ["--fps", 10];
const server = await serveDisplay(null, broker, "left", {
  ...{ ...small, token },
  args: [...slow, "--audio", song],
});
const follower = await serveFollower(null, broker, "right", { ...small, args: slow });
const guest = server.as(await tokenOf(server.data, "--guest"));

/** Every effect in turn, under a film, a title and a chart. Gives the seconds of one round. */
async function setUpShow() {
  const effects = await server.get("/effects");
  const transitions = effects.filter(({ kind }) => kind === "transition").map(({ id }) => id);
  const entries = [];
  for (const { id, kind } of effects.filter((effect) => effect.kind !== "transition")) {
    const below = kind === "filter" ? [{ id: "below", effect: "probe" }] : [];
    await server.put(`/presets/${id}`, { layers: [...below, { id: "main", effect: id }] });
    const transition = transitions[entries.length % (2 * transitions.length)] ?? null;
    entries.push({ preset: id, seconds: 2, fade: 0.7, transition });
  }
  await server.put("/images/film", readFileSync(clip("film.mp4")));
  const url = `http://127.0.0.1:${meter.address().port}`;
  await server.put("/feeds/power", { url, pointer: "/watts", every: 1 });
  const bindings = { opacity: { signal: "audio.level", to: [0.5, 1] } };
  for (const [index, [effect, params]] of [
    ["picture", { image: "film" }],
    ["text", { text: "{power:.0f} W at {clock:%H:%M:%S}" }],
    ["chart", { signal: "power" }],
  ].entries()) {
    const rect = [index / 3, 0, 1 / 3, 0.4];
    await server.post("/layers", { id: effect, effect, params, rect, bindings, pinned: true });
  }
  await server.put("/playlist", { playing: true, idle_seconds: 0.5, entries });
  return 2 * entries.length;
}

/** The follower's renderer is spared, so that one renderer lasts the whole run. */
async function killSomething(serial) {
  const renderer = await rendererPid(server);
  const workers = childrenOf(server.pid).filter((pid) => pid !== renderer);
  const victims = [decodersUnder(renderer), workers, decodersUnder(follower.pid), [renderer]];
  for (const pid of victims[serial % victims.length]) {
    // One may have ended by itself meanwhile.
    await Promise.resolve()
      .then(() => process.kill(pid, "SIGKILL"))
      .catch(() => {});
  }
}

async function visit(serial) {
  saveByRename(server.folder, "probe.so", variant("probe", { COLOR: String(serial % 1e6) }));
  saveByRename(server.folder, "edited.frag", shader(serial));
  const viewers = [
    watch(null, server, `token=${token}&width=${50 + (serial % 100)}&fps=5`),
    await open(server, "/api/v1/events", { token }),
  ];
  await server.screenshot();
  if (serial % 5 === 0) {
    viewers.push(watchVideo(null, server, `token=${token}&fps=5`));
    await server.patch("/layers/main", { opacity: 0.5 + (serial % 50) / 100 });
    const picture = encodePng(64, 64, (x, y) => [x, y, serial % 256]);
    await server.put("/images/upload", picture);
    await server.request("GET", "/effects/edited/thumbnail.jpg");
    for (const [step, type] of ["down", "move", "up"].entries()) {
      await guest.request("POST", "/pointer", { type, x: 0.4 + step / 10, y: 0.7 });
    }
  }
  await sleep(1500);
  for (const viewer of viewers) viewer.close();
  await sleep(500);
}

const processes = async () => ({
  server: usage(server.pid),
  renderer: usage(await rendererPid(server)),
  follower: usage(follower.pid),
  "its renderer": usage(await rendererPid(follower)),
});

// Each figure is the median of a stretch longer than the playlist's round, so that it does not
// depend on which effect is showing.
const stretch = 2000 * (await setUpShow());
const rows = [];
for (let serial = 1, end = Date.now() + minutes * 60_000; Date.now() < end;) {
  if (rows.length > 0) await killSomething(rows.length);
  const samples = [];
  for (const next = Date.now() + stretch; Date.now() < next; serial++) {
    await visit(serial);
    samples.push(await processes());
  }
  const row = {};
  for (const name of Object.keys(samples[0])) {
    for (const figure of ["privateMegabytes", "threads", "descriptors"]) {
      row[`${name} ${figure}`] = Math.round(median(samples.map((each) => each[name][figure])));
    }
  }
  if (rows.push(row) === 1) console.log(Object.keys(row).join(", "));
  console.log(Object.values(row).join("\t"));
}

const [status, followed] = [await server.get("/status"), await follower.get("/status")];
await Promise.all([follower.stop(), server.stop(), broker.stop()]);
closeSite(meter);
console.log(`${status.frame} frames, ${status.renderer.restarts} renderers killed`);
assert.equal(followed.renderer.restarts, 0, "the follower's renderer lasted");
assert.equal(status.renderer.restarts, Math.floor(rows.length / 4), "no renderer died unasked");
// The first stretches fill the driver's caches.
const [early, late] = [rows[Math.floor(rows.length / 4)], rows.at(-1)];
const grown = Object.keys(late).filter((key) => late[key] > early[key] * 1.1 + 2);
assert.deepEqual(grown, [], "all stays flat");
