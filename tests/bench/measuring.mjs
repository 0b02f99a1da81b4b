// What the benchmarks share.

import { setTimeout as sleep } from "node:timers/promises";
import { effectsFolder } from "../support/probe.mjs";
import { childrenOf, usage } from "../support/processes.mjs";
import { until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
export const now = () => performance.now() / 1000;

export async function milliseconds(action) {
  const start = now();
  await action();
  return (now() - start) * 1000;
}

/** Runs each measurement in turn, several times over, and gives the median of each. */
export async function interleaved(rounds, ...measurements) {
  const results = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results.map(median);
}

/**
 * For two measurements that are close. A shared machine's speed drifts, so this takes them in
 * turns, and gives the pair whose ratio is the median.
 */
export async function paired(rounds, measure, measureBaseline) {
  const pairs = [];
  while (pairs.length < rounds) pairs.push([await measure(), await measureBaseline()]);
  return pairs.sort(([a, b], [c, d]) => a / b - c / d)[Math.floor(rounds / 2)];
}

/** Gives `use` a server at 1280x720 that is drawing, and stops it afterwards. */
export async function withServer({ effect, files, args = [], fps = 60, ...options }, use) {
  const folder = effectsFolder(files);
  const first = effect ? ["--effect", effect] : [];
  const server = await serve(null, {
    size: [1280, 720],
    args: ["--fps", fps, "--effects", folder, ...first, ...args],
    ...options,
  });
  try {
    await until(async () => (await server.get("/status")).frame > 3, "the first frames");
    return await use({ ...server, folder });
  } finally {
    await server.stop();
  }
}

/** The next frame. A refusal is quick too, and must not be timed in its place. */
export async function jpeg(server, query = "") {
  const { status, bytes } = await server.request("GET", `/screenshot.jpg?${query}`);
  if (status !== 200) throw new Error(`a screenshot got ${status}: ${bytes}`);
  return bytes;
}

/** As `until`, but with no growing pause that would count as the server's time. */
export async function untilPicture(server, width, isRight) {
  for (const start = now(); !isRight(await server.screenshot({ width })); await sleep(4)) {
    if (now() - start > 30) throw new Error("the right picture never came");
  }
}

export async function frameRate(server, during = () => sleep(2000)) {
  const [before, start] = [await server.get("/status"), now()];
  await during();
  return ((await server.get("/status")).frame - before.frame) / (now() - start);
}

export const family = (server) => [server.pid, ...childrenOf(server.pid)];

/** The CPU seconds that some processes use while `during` runs. */
export async function cpuSeconds(pids, during) {
  const total = () => pids.reduce((sum, pid) => sum + usage(pid).cpuSeconds, 0);
  const before = total();
  await during();
  return total() - before;
}

/** `value` against `baseline`; the target is a bound on their ratio, or with none on the value. */
export function row(what, { value, baseline, unit, atMost = Infinity, atLeast = -Infinity }) {
  const figure = value / (baseline ?? 1);
  return {
    what,
    value,
    baseline,
    unit,
    figure,
    atMost,
    atLeast,
    met: figure <= atMost && figure >= atLeast,
  };
}
