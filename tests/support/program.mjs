import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { decodePng } from "./picture.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** VITRINE_BUILD points the tests at another build, such as one with sanitizers. */
export const build = resolve(root, process.env.VITRINE_BUILD ?? "build");
export const program = join(build, "vitrine");

const scratchRoot = mkdtempSync(join(tmpdir(), "vitrine-test-"));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 5 }));

/** A new empty folder, gone when the tests end. */
export function scratch() {
  return mkdtempSync(join(scratchRoot, "t"));
}

/** Keeps the program from the user's own display, sound, data and settings. */
export function environment(extra = {}) {
  const env = { ...process.env, XDG_DATA_HOME: scratchRoot, XDG_CONFIG_HOME: scratchRoot };
  env.PULSE_SERVER = `unix:${join(scratchRoot, "no-sound")}`;
  for (const name of ["DISPLAY", "WAYLAND_DISPLAY", "VITRINE_TOKEN"]) delete env[name];
  return { ...env, ...extra };
}

/** Runs any command to its end. */
export async function execute(command, args, { env, input, cwd } = {}) {
  const child = spawn(command, args.map(String), { env: environment(env), cwd });
  const out = [];
  const err = [];
  child.stdout.on("data", (chunk) => out.push(chunk));
  child.stderr.on("data", (chunk) => err.push(chunk));
  child.stdin.on("error", () => {}).end(input);
  const [status, signal] = await once(child, "close");
  return { status, signal, stdout: Buffer.concat(out), stderr: Buffer.concat(err).toString() };
}

export function run(args, options) {
  return execute(program, args, options);
}

/** Asks until `probe` gives something true, and returns that. */
export async function until(probe, what = "a condition", ms = 30_000) {
  const deadline = Date.now() + ms;
  for (let pause = 5; ; pause = Math.min(pause * 1.5, 100)) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(pause);
  }
}

export async function render(effect, { size = [160, 90], set = {}, effects = [], ...rest } = {}) {
  const file = join(scratch(), "picture.png");
  const { status, stderr } = await run([
    ...["render", effect, "-o", file, "--size", size.join("x")],
    ...Object.entries(rest).flatMap(([name, value]) => [`--${name}`, value]),
    ...Object.entries(set).flatMap(([id, value]) => ["--set", `${id}=${JSON.stringify(value)}`]),
    ...effects.flatMap((folder) => ["--effects", folder]),
  ]);
  if (status !== 0) throw new Error(`render ${effect} ended with ${status}: ${stderr}`);
  return decodePng(readFileSync(file));
}
