// node tests/bench/soak.mjs [MINUTES]: a show with a playlist, reloads and viewers coming and going.
// Prints what each process holds, minute by minute, and fails if it grows.

import { setTimeout as sleep } from "node:timers/promises";
import { encodePng } from "../support/picture.mjs";
import { saveByRename, serveProbe, variant } from "../support/probe.mjs";
import { rendererPid, usage } from "../support/processes.mjs";
import { listen, watch } from "../support/streams.mjs";
import { median } from "./measuring.mjs";

const minutes = Number(process.argv[2] ?? 20);
const shader = (serial) => `void main() { gl_FragColor = vec4(${serial % 100}.0 / 100.0); }`;
const server = await serveProbe(null, {
  files: { "edited.frag": shader(0) },
  size: [320, 180],
  args: ["--fps", 15],
});

const effects = await server.get("/effects");
const transitions = effects.filter(({ kind }) => kind === "transition").map(({ id }) => id);
const entries = [];
for (const { id, kind } of effects.filter((effect) => effect.kind !== "transition")) {
  const below = kind === "filter" ? [{ id: "below", effect: "probe" }] : [];
  await server.put(`/presets/${id}`, { layers: [...below, { id: "main", effect: id }] });
  const transition = transitions[entries.length % (2 * transitions.length)] ?? null;
  entries.push({ preset: id, seconds: 2, fade: 0.7, transition });
}
await server.put("/playlist", { playing: true, idle_seconds: 0.5, entries });
const round = 2 * entries.length;

async function visit(serial) {
  saveByRename(server.folder, "probe.so", variant("probe", { COLOR: String(serial % 1e6) }));
  saveByRename(server.folder, "edited.frag", shader(serial));
  const viewers = [watch(null, server), watch(null, server, `width=${100 + (serial % 150)}&fps=5`)];
  viewers.push(listen(null, server));
  await server.screenshot();
  if (serial % 5 === 0) {
    await server.patch("/layers/main", { opacity: 0.5 + (serial % 50) / 100 });
    await server.put(
      "/images/upload",
      encodePng(64, 64, (x, y) => [x, y, serial % 256]),
    );
    await server.get("/effects/edited/thumbnail.jpg");
  }
  await sleep(1500);
  for (const viewer of viewers) viewer.close();
  await sleep(500);
}

// Each figure is the median of a stretch longer than the playlist's round, so that it does not
// depend on which effect is showing.
const stretch = Math.max(60, 2 * round) * 1000;
const rows = [];
for (let serial = 1, end = Date.now() + minutes * 60_000; Date.now() < end;) {
  const samples = [];
  for (const next = Date.now() + stretch; Date.now() < next; serial++) {
    await visit(serial);
    samples.push({ server: usage(server.pid), renderer: usage(await rendererPid(server)) });
  }
  const row = { reloads: 2 * serial };
  for (const process of ["server", "renderer"]) {
    for (const figure of ["privateMegabytes", "threads", "descriptors"]) {
      row[`${process} ${figure}`] = Math.round(
        median(samples.map((each) => each[process][figure])),
      );
    }
  }
  rows.push(row);
  console.log(JSON.stringify(row));
}

const { renderer, frame } = await server.get("/status");
await server.stop();
console.log(`${frame} frames, ${renderer.restarts} restarts`);
// The first stretches fill the driver's caches.
const [early, late] = [rows[Math.floor(rows.length / 4)], rows.at(-1)];
const grown = Object.keys(late).filter(
  (key) => key !== "reloads" && late[key] > early[key] * 1.1 + 2,
);
if (grown.length > 0 || renderer.restarts > 0) {
  console.error(`not flat: ${grown.join(", ") || "restarts"}`);
  process.exitCode = 1;
}
