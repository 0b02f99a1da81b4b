// How well sound is analysed, what that costs, and how soon an onset is a signal.

import { setTimeout as sleep } from "node:timers/promises";

import { decodersUnder } from "../media/clips.mjs";
import { mean, scoredPatterns } from "../sound/accuracy.mjs";
import { drumPattern, fMeasure, rate } from "../sound/drums.mjs";
import { sampled, wav } from "../sound/wav.mjs";
import { execute, until } from "../support/program.mjs";
import { startSoundServer } from "../support/sound_card.mjs";
import { cpuSeconds, median, now, row, withServer } from "./measuring.mjs";

export async function* onsets() {
  const [ours, aubios, tempoErrors] = [[], [], []];
  for await (const { samples, onsets, score, tempoError } of scoredPatterns(60, 15)) {
    const { stdout } = await execute("aubioonset", ["-i", wav(samples)]);
    aubios.push(fMeasure(String(stdout).trim().split("\n").map(Number), onsets));
    ours.push(score);
    tempoErrors.push(100 * tempoError);
  }
  const [value, baseline] = [mean(ours), mean(aubios)];
  yield row("onsets in 60 drum patterns, mean F-measure", { value, unit: "", atLeast: 0.95 });
  yield row("the same : aubioonset", { value, baseline, unit: "", atLeast: 1 });
  const worst = Math.max(...tempoErrors);
  yield row("their worst tempo, octaves aside", { value: worst, unit: "% off", atMost: 1 });
}

/** Collects the instants at which claps pass the sink, as a recorder beside Vitrine hears them. */
function recordClaps(card) {
  const format = ["--format=s16le", "--channels=1", `--rate=${rate}`, "--latency-msec=2"];
  const claps = [];
  let [samples, lastLoud] = [0, -rate];
  card.start("parec", ["-d", "room.monitor", ...format]).stdout.on("data", (bytes) => {
    for (let at = 0; at < bytes.length; at += 2, samples++) {
      if (Math.abs(bytes.readInt16LE(at)) < 1000) continue;
      if (samples - lastLoud > rate / 10) claps.push(now() - (bytes.length - at) / 2 / rate);
      lastLoud = samples;
    }
  });
  return claps;
}

async function onsetDelay(server, card) {
  const claps = recordClaps(card);
  const clap = (t) => (Math.random() - 0.5) * Math.exp(-((t + 0.2) % 0.333) / 0.015);
  card.play("room", wav(sampled(12, clap)));
  const delays = [];
  for (const end = now() + 10; now() < end;) {
    const known = claps.length;
    const heard = await until(() => claps[known], "a clap");
    await sleep(100);
    const asked = now();
    const { history } = await server.get("/signals/audio.beat?seconds=0.25");
    const [age] = history.find(([, value]) => value === 1) ?? [-Infinity];
    delays.push(1000 * ((asked + now()) / 2 - age - heard));
  }
  return median(delays);
}

export async function* sound() {
  const seconds = 15;
  const card = await startSoundServer();
  const [cost, delay] = await withServer({ effect: "probe", env: card.env }, async (server) => {
    await server.patch("/output", { paused: true });
    const used = async () => {
      const pids = [server.pid, ...decodersUnder(server.pid)];
      return (100 * (await cpuSeconds(pids, () => sleep(seconds * 1000)))) / seconds;
    };
    const before = await used();
    await server.patch("/audio", { input: "room.monitor" });
    const drums = card.play("room", wav(drumPattern(1000, 128, seconds + 10).samples));
    await until(async () => (await server.request("GET", "/signals/audio.beat")).json.value, "sound");
    const listening = await used();
    await drums.stop();
    return [listening - before, await onsetDelay(server, card)];
  }).finally(card.stop);
  yield row("listening to an input", { value: cost, unit: "% of a core", atMost: 3 });
  yield row("from an onset at the input to its signal", { value: delay, unit: "ms", atMost: 30 });
}
