// ./dev bench [NAME...]: measures Vitrine against its targets, and prints a Markdown table.
// Exits with 1 if a target is missed.

import { editor, rebuild } from "./authoring.mjs";
import { ambient, effects, galaxy, growth, rate, shader } from "./drawing.mjs";
import { mp4 } from "./mp4.mjs";
import { overlays } from "./overlays.mjs";
import { fleet } from "./fleet.mjs";
import { fades, films } from "./in_step.mjs";
import { browse, slide } from "./panel.mjs";
import { compiling, released } from "./released.mjs";
import { recovery, rest, start } from "./running.mjs";
import { plain, screens } from "./screens.mjs";
import { signals } from "./signals.mjs";
import { onsets, sound } from "./sound.mjs";
import { adaptive, cold, dissolves, stumbles, switches, unchanged } from "./steadiness.mjs";
import { latency, load, reload } from "./steering.mjs";
import { stream, viewers } from "./streaming.mjs";
import { video } from "./video.mjs";
import { leading, wall } from "./wall.mjs";

const benchmarks = {
  ...{ editor, rebuild },
  ...{ shader, effects, ambient, rate, galaxy, growth, video },
  ...{ plain, screens },
  ...{ fleet, wall, leading, fades, films },
  ...{ cold, switches, stumbles, dissolves, unchanged, adaptive },
  ...{ stream, viewers, latency, load, reload, start, rest, recovery, slide, browse },
  ...{ overlays, signals, sound, onsets, mp4, released, compiling },
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
if (!names.every((name) => name in benchmarks)) {
  console.error(`The benchmarks are: ${Object.keys(benchmarks).join(", ")}`);
  process.exit(2);
}

const brief = (number) => String(Number(number.toPrecision(3)));

const missed = [];
console.log("| what | measured | ratio | target |\n|---|---|---|---|");
for (const name of names) {
  for await (const { what, value, baseline, unit, figure, atMost, atLeast, met } of benchmarks[
    name
  ]()) {
    const measured = baseline ? `${brief(value)} : ${brief(baseline)}` : brief(value);
    const target = Number.isFinite(atMost) ? `≤ ${atMost}` : `≥ ${atLeast}`;
    const ratio = baseline ? figure.toFixed(2) : "";
    console.log(
      `| ${what} | ${measured} ${unit} | ${ratio} | ${target}${met ? "" : ", **missed**"} |`,
    );
    if (!met) missed.push(what);
  }
}
if (missed.length > 0) {
  console.error(`Missed: ${missed.join("; ")}`);
  process.exitCode = 1;
}
