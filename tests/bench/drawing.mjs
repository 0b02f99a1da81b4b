// What frames cost.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build, execute, run } from "../support/program.mjs";
import {
  frameRate,
  interleaved,
  jpeg,
  median,
  milliseconds,
  paired,
  row,
  withServer,
} from "./measuring.mjs";

const header = "uniform vec2 u_resolution;\nuniform float u_time;\n";
export const shaders = {
  "gradient.frag": `${header}void main() {
    gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, fract(u_time), 1.0);
  }`,
  "waves.frag": `${header}void main() {
    vec2 at = 8.0 * gl_FragCoord.xy / u_resolution;
    gl_FragColor = vec4(0.5 + 0.5 * sin(at.xyx + sin(at.yxy + u_time) + vec3(0, 2, 4)), 1.0);
  }`,
};

async function bench(...args) {
  const { stdout, stderr, status } = await run(["bench", "--json", ...args]);
  if (status !== 0) throw new Error(`${stdout}${stderr}`);
  return JSON.parse(stdout).effects;
}
const frameTime = async (...args) => (await bench(...args))[0].frame_ms.p50;

async function plugins() {
  const effects = JSON.parse((await run(["list", "--json"])).stdout);
  return effects.filter(({ format }) => format === "native").map(({ id }) => id);
}

export async function* shader() {
  for (const [name, input] of Object.entries(shaders)) {
    const effect = name.replace(".frag", "");
    const bareLoop = async () =>
      Number((await execute(join(build, "tests/bench/bare_loop"), [0.5], { input })).stdout);
    const [value, baseline] = await withServer({ effect, files: shaders, fps: 0 }, (server) => {
      const served = async () => {
        await server.patch("/output", { paused: false });
        const rate = await frameRate(server, () => sleep(500));
        await server.patch("/output", { paused: true });
        return rate;
      };
      return paired(31, served, bareLoop);
    });
    yield row(`${effect} shader uncapped : bare EGL loop`, {
      value,
      baseline,
      unit: "fps",
      atLeast: 0.95,
    });
  }
}

async function* passes(ids, size) {
  const rounds = [];
  while (rounds.length < 3) rounds.push(await bench(...ids, "--frames", 40, "--size", size));
  for (const [index, id] of ids.entries()) {
    const value = median(rounds.map((all) => all[index].frame_ms.p50));
    const baseline = median(rounds.map((all) => all[index].pass_ms));
    yield row(`${id} at ${size} : textured pass`, { value, baseline, unit: "ms", atMost: 4 });
  }
}

const ambientEffects = ["aurora", "caustics", "flow", "fluid", "gradient"];

export async function* effects() {
  yield* passes(
    (await plugins()).filter((id) => !ambientEffects.includes(id)),
    "1280x720",
  );
}

export async function* ambient() {
  for (const size of ["1280x720", "1920x1080"]) yield* passes(ambientEffects, size);
}

export async function* rate() {
  const ids = await plugins();
  const rates = await withServer({}, (server) => {
    const rateOf = (effect) => async () => {
      await server.patch("/layers/main", { effect });
      await jpeg(server, "width=16");
      const value = await frameRate(server);
      assert.equal((await server.get("/layers/main")).showing, effect);
      return value;
    };
    return interleaved(3, ...ids.map(rateOf));
  });
  for (const [index, id] of ids.entries()) {
    yield row(`${id}, served at 60 a second`, { value: rates[index], unit: "fps", atLeast: 59 });
  }
}

/** A value a little way from the default, so that the picture costs about the same. */
function nudged({ type, default: initial, min, max }, sign) {
  if (type === "int") return Math.min(max, Math.max(min, initial + (sign > 0 ? 1 : 0)));
  if (Array.isArray(initial)) return initial.map((part) => part * (sign > 0 ? 0.98 : 1));
  return Math.min(max, initial + (sign > 0 ? (max - min) / 1000 : 0));
}

export async function* galaxy() {
  const rows = await withServer({ effect: "galaxy", fps: 0 }, async (server) => {
    await server.patch("/output", { paused: true });
    await server.patch("/layers/main", { params: { stars: 1e6 } });
    const frameAfter = (path, body) =>
      milliseconds(async () => {
        await server.patch(path, body);
        await jpeg(server, "width=16");
      });
    let step = 0;
    const steady = () => frameAfter("/output", { time: ++step / 60 });
    await steady();
    const found = [];
    for (const param of (await server.get("/effects/galaxy")).params) {
      const spec = param.id === "stars" ? { ...param, default: 1e6 } : param;
      let sign = -1;
      const changed = () =>
        frameAfter("/layers/main", { params: { [spec.id]: nudged(spec, (sign = -sign)) } });
      const [value, baseline] = await paired(15, changed, steady);
      found.push(
        row(`galaxy at 1,000,000 stars, worst frame after a change (${spec.id}) : steady`, {
          value,
          baseline,
          unit: "ms",
          atMost: 1.2,
        }),
      );
    }
    return found;
  });
  yield rows.reduce((worst, each) => (each.figure > worst.figure ? each : worst));
}

export async function* growth() {
  const stars = (count) => () => frameTime("galaxy", "--frames", 5, "--set", `stars=${count}`);
  const [value, baseline] = await interleaved(3, stars(1e6), stars(1e5));
  yield row("galaxy at 1,000,000 stars : 100,000", { value, baseline, unit: "ms", atMost: 10 });
  for (const id of await plugins()) {
    const at = (size) => () => frameTime(id, "--frames", 15, "--size", size);
    const [value, baseline] = await paired(5, at("3840x2160"), at("1280x720"));
    yield row(`${id} at 2160p : 720p`, { value, baseline, unit: "ms", atMost: 9 });
  }
}
