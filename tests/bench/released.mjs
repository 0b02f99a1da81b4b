// This checkout beside release 1.0, which is built from the history.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { usage } from "../support/processes.mjs";
import { build, root, scratch } from "../support/program.mjs";
import { family, interleaved, milliseconds, paired, row, withServer } from "./measuring.mjs";
import { startTime } from "./running.mjs";

const release = "54788c7";

/** Gives the seconds that `./dev build` takes with no compiler cache. */
async function buildCommit(commit, folder) {
  mkdirSync(folder, { recursive: true });
  const input = execFileSync("git", ["archive", commit], { cwd: root, maxBuffer: 2 ** 30 });
  execFileSync("tar", ["-x"], { cwd: folder, input });
  const options = { cwd: folder, env: { ...process.env, CCACHE_DISABLE: "1" }, stdio: "ignore" };
  return (await milliseconds(() => execFileSync("./dev", ["build"], options))) / 1000;
}

const memory = (options) => () =>
  withServer(options, async (server) => {
    await sleep(4000);
    return family(server).reduce((sum, pid) => sum + usage(pid).megabytes, 0);
  });

/** The options that have `serve` start release 1.0. */
export async function releasedProgram() {
  const folder = join(build, "released");
  const program = join(folder, "build/vitrine");
  if (!existsSync(program)) await buildCommit(release, folder);
  return { program };
}

export async function* released() {
  const old = await releasedProgram();
  const [value, baseline] = await paired(15, startTime(), startTime(old));
  yield row("start to first frame : release 1.0", { value, baseline, unit: "ms", atMost: 1.1 });
  const [ours, theirs] = await interleaved(3, memory({}), memory(old));
  yield row("memory at rest : release 1.0", {
    value: ours,
    baseline: theirs,
    unit: "MB",
    atMost: 1.1,
  });
}

export async function* compiling() {
  yield row("a cold ./dev build : release 1.0", {
    value: await buildCommit("HEAD", scratch()),
    baseline: await buildCommit(release, scratch()),
    unit: "s",
    atMost: 1.5,
  });
}
