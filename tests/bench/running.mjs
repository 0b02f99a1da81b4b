// Starting, resting and recovering.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { difference } from "../support/picture.mjs";
import { effectsFolder, variant } from "../support/probe.mjs";
import { usage } from "../support/processes.mjs";
import { serve } from "../support/server.mjs";
import { dataWithManyPresets, manyShaders } from "./collections.mjs";
import {
  cpuSeconds,
  family,
  interleaved,
  jpeg,
  milliseconds,
  row,
  untilPicture,
  withServer,
} from "./measuring.mjs";

/** From starting the program to holding a picture. */
export function startTime(options = {}) {
  return async () => {
    let server;
    const time = await milliseconds(async () => {
      server = await serve(null, { size: [1280, 720], ...options });
      await jpeg(server, "width=16");
    });
    await server.stop();
    return time;
  };
}

export async function* start() {
  const many = effectsFolder(manyShaders());
  const data = dataWithManyPresets();
  const cold = startTime({ env: { MESA_SHADER_CACHE_DISABLE: "true" } });
  const times = await interleaved(
    5,
    startTime(),
    cold,
    startTime({ args: ["--effects", many] }),
    startTime({ data }),
  );
  const whats = ["", " with no shader cache", " with 2,000 shader files", " with 1,000 presets"];
  for (const [index, atMost] of [500, 1000, 2000, 1000].entries()) {
    yield row(`start to first frame${whats[index]}`, { value: times[index], unit: "ms", atMost });
  }
}

export async function* rest() {
  yield* await withServer({}, async (server) => {
    await sleep(4000);
    const megabytes = family(server).reduce((sum, pid) => sum + usage(pid).megabytes, 0);
    const rows = [
      row("memory (PSS) of all processes at rest", { value: megabytes, unit: "MB", atMost: 160 }),
    ];
    for (const output of [{ paused: true }, { paused: false, blackout: true }]) {
      await server.patch("/output", output);
      await sleep(1500);
      const value = (100 * (await cpuSeconds(family(server), () => sleep(5000)))) / 5;
      rows.push(
        row(`CPU while ${output.paused ? "paused" : "blacked out"}`, {
          value,
          unit: "% of a core",
          atMost: 2,
        }),
      );
    }
    return rows;
  });
}

/** From switching to a faulty effect to a new renderer's picture of the paused galaxy. */
function recoveryTime(effect) {
  return async (server) => {
    const width = 64;
    await server.patch("/output", { paused: true });
    const galaxy = await server.screenshot({ width });
    assert.ok(galaxy.at(width / 2, galaxy.height / 2)[0] > 100, "the galaxy's core is lit");
    const time = await milliseconds(async () => {
      await server.patch("/layers/main", { effect });
      await untilPicture(server, width, (picture) => difference(picture, galaxy).max <= 2);
    });
    assert.equal((await server.get("/status")).renderer.restarts, 1, "the fault came first");
    return time;
  };
}

export async function* recovery() {
  for (const [fault, id, atMost] of [
    ["crash", "segfault-in-render", 1000],
    ["hang", "loop-in-render", 6000],
  ]) {
    const files = { "rogue.so": variant("rogue", { ID: id }) };
    const [value] = await interleaved(3, () => withServer({ files }, recoveryTime(id)));
    yield row(`from a ${fault} to the galaxy's picture`, { value, unit: "ms", atMost });
  }
}
