// What a visitor sees as a stumble, on frames presented to a window.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { vips } from "../images/files.mjs";
import { clip, h264 } from "../media/clips.mjs";
import { saveByRename } from "../support/probe.mjs";
import { run, scratch, until } from "../support/program.mjs";
import { shaders } from "./drawing.mjs";
import { withFrameLog } from "./frame_log.mjs";
import { jpeg, median, paired, row } from "./measuring.mjs";

const period = 1000 / 60;
const files = {
  "cheap.frag": shaders["gradient.frag"],
  "waves.frag": shaders["waves.frag"],
  "still.frag": shaders["waves.frag"].replace("+ u_time", ""),
  "heavy.fs": `/*{"INPUTS": [{"NAME": "steps", "TYPE": "float", "MAX": 2000, "DEFAULT": 10}]}*/
    void main() {
      vec2 at = 4.0 * isf_FragNormCoord;
      for (float i = 1.0; i <= steps; ++i) at += sin(at.yx * i + TIME) / i;
      gl_FragColor = vec4(0.5 + 0.5 * sin(at.xyx), 1.0);
    }`,
};
const small = { effect: "cheap", files, size: [640, 360] };
const walls = (gaps) => gaps.map(({ wall }) => wall);
const shown = (server) => jpeg(server, "width=16");
const frameTime = async (server) => median(walls(await server.gaps(() => shown(server), 15)));

async function showOnly(server, ...layers) {
  await server.put("/show", { layers: layers.map((layer, i) => ({ id: `l${i}`, ...layer })) });
  await server.gaps(() => shown(server), 2);
}

/** The longest gap while `during` runs and its result reaches the window, against a frame of that. */
async function stumble(server, during) {
  const gaps = walls(await server.gaps(() => during().then(() => shown(server)), 12));
  return {
    value: Math.max(...gaps),
    baseline: Math.max(period, median(gaps.slice(-9))),
    unit: "ms",
  };
}

async function switchToEach(env) {
  const bundled = JSON.parse((await run(["list", "--json"])).stdout);
  return withFrameLog({ ...small, env }, async (server) => {
    const found = [];
    await showOnly(server, { effect: "cheap" });
    for (const { id } of bundled) {
      found.push([id, await stumble(server, () => server.patch("/layers/l0", { effect: id }))]);
      await showOnly(server, { effect: "cheap" });
    }
    return found;
  });
}

async function* switchRows(env, what, atMost) {
  const rows = (await switchToEach(env))
    .map(([id, gap]) =>
      row(`longest gap at a switch, ${what} (${id}) : a frame`, { ...gap, atMost }),
    )
    .sort((a, b) => b.figure - a.figure);
  yield* rows.filter(({ met }, index) => index === 0 || !met);
}

/** Each gives the worst of the bundled effects, and every other that misses. */
const cache = { MESA_SHADER_CACHE_DIR: scratch() };
let cacheIsFull = false;
export async function* cold() {
  yield* switchRows(cache, "empty shader cache", 5);
  cacheIsFull = true;
}
export async function* switches() {
  if (!cacheIsFull) await switchToEach(cache);
  yield* switchRows(cache, "shaders cached", 3);
}

export async function* stumbles() {
  const photo = join(scratch(), "photo.jpg");
  vips("gaussnoise", photo, "6000", "4000", "--sigma", "8");
  const source = "testsrc2=size=1280x720:rate=30";
  const film = clip("film.mp4", { source, args: [...h264, "-preset", "ultrafast"] });

  yield* await withFrameLog(small, async (server) => {
    await server.put("/images/photo", readFileSync(photo));
    await server.put("/images/film", readFileSync(film));
    const picture = (image) => server.patch("/layers/l0", { effect: "picture", params: { image } });
    async function reload() {
      const blue = Math.random().toFixed(6);
      const loads = () => server.log().split("cheap.frag").length;
      const before = loads();
      saveByRename(
        server.folder,
        "cheap.frag",
        files["cheap.frag"].replace("fract(", `fract(${blue} + `),
      );
      await until(() => loads() > before, "the reload");
    }
    async function gallery() {
      for (const { id } of await server.get("/effects"))
        await server.get(`/effects/${id}/thumbnail.jpg`);
    }
    const rows = [];
    for (const [what, during, rounds] of [
      ["a shader's reload", reload, 3],
      ["a 24-megapixel photo", () => picture("photo"), 3],
      ["a video's start", () => picture("film"), 3],
      ["a gallery's thumbnails", gallery, 1],
    ]) {
      const found = [];
      while (found.length < rounds) {
        await showOnly(server, { effect: "cheap" });
        found.push(
          row(`longest gap through ${what} : a frame`, {
            ...(await stumble(server, during)),
            atMost: 3,
          }),
        );
      }
      rows.push(found.sort((a, b) => a.figure - b.figure)[Math.floor(rounds / 2)]);
    }
    return rows;
  });
}

export async function* dissolves() {
  yield* await withFrameLog({ effect: "cheap", files, fps: 0 }, async (server) => {
    const alone = (effect) => showOnly(server, { effect }).then(() => frameTime(server));
    const rows = [];
    for (const [from, to] of [
      ["cheap", "waves"],
      ["galaxy", "refraction"],
    ]) {
      async function fade() {
        await showOnly(server, { effect: from });
        await server.patch("/layers/l0", { effect: to, fade: 60 });
        await shown(server);
        return frameTime(server);
      }
      const [value, baseline] = await paired(
        5,
        fade,
        async () => (await alone(from)) + (await alone(to)),
      );
      rows.push(
        row(`a fade's frame, ${from} to ${to} : the sum of theirs`, {
          value,
          baseline,
          unit: "ms",
          atMost: 1.2,
        }),
      );
    }
    return rows;
  });
}

/** A flat colour costs nothing to draw, so a layer of it costs just its blend. */
export async function* unchanged() {
  const flat = "void main() { gl_FragColor = vec4(0.5, 0.5, 0.5, 1.0); }";
  yield* await withFrameLog(
    { effect: "cheap", files: { ...files, "flat.frag": flat }, fps: 0 },
    async (server) => {
      const under = (layer) => () =>
        showOnly(server, { effect: "cheap" }, layer).then(() => frameTime(server));
      const rows = [];
      for (const [what, layer, other, atMost] of [
        ["a still shader : a flat colour", { effect: "still" }, { effect: "flat" }, 1.1],
        ["a picture : a flat colour", { effect: "picture" }, { effect: "flat" }, 1.1],
        [
          "a small text : nothing",
          { effect: "text", rect: [0, 0, 0.25, 0.1] },
          { effect: "flat", enabled: false },
          1.1,
        ],
      ]) {
        const [value, baseline] = await paired(7, under(layer), under(other));
        rows.push(row(`a cheap shader under ${what}`, { value, baseline, unit: "ms", atMost }));
      }
      return rows;
    },
  );
}

export async function* adaptive() {
  yield* await withFrameLog({ effect: "heavy", files }, async (server) => {
    await server.post("/layers", { effect: "text", rect: [0.1, 0.8, 0.8, 0.15] });
    let steps = 10;
    for (let round = 0; round < 4; round++) {
      await server.patch("/layers/main", { params: { steps } });
      // The status's times are those of the last two seconds.
      await sleep(2000);
      steps = Math.ceil((steps * 3 * period) / (await server.get("/status")).frame_ms.p50);
    }
    await server.patch("/layers/main", { params: { steps } });
    const rateOf = (gaps) => (1000 * gaps.length) / walls(gaps).reduce((sum, gap) => sum + gap);
    const without = rateOf(await server.gaps(() => sleep(1000), 1));

    await server.put("/screens", { adaptive: true });
    await sleep(2000);
    const value = rateOf(await server.gaps(() => sleep(1000), 1));
    const scales = [];
    for (; scales.length < 30; await sleep(500)) scales.push((await server.get("/status")).scale);
    const changes = scales.filter(
      (scale, index) => index > 0 && scale !== scales[index - 1],
    ).length;
    const effect = `an effect that gave ${Math.round(without)} fps`;
    return [
      row(`adaptive's third second, ${effect} : the rate`, {
        value,
        baseline: 60,
        unit: "fps",
        atLeast: 0.9,
      }),
      row(`changes of its scale (${scales[0]}) in the next 15 s`, {
        value: changes,
        unit: "",
        atMost: 1,
      }),
    ];
  });
}
