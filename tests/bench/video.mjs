// What a video costs.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { clip, decodersUnder, h264 } from "../media/clips.mjs";
import { background, startXvfb } from "../support/background.mjs";
import { cpuSeconds, family, frameRate, paired, row, withServer } from "./measuring.mjs";

const fps = 30;
const seconds = 4;
const eachFrame = async (pids, during = () => sleep(seconds * 1000)) =>
  (1000 * (await cpuSeconds(pids, during))) / (fps * seconds);

export async function* video() {
  const source = `testsrc2=size=1280x720:rate=${fps}`;
  const film = clip("film.mp4", { source, seconds: 10, args: [...h264, "-preset", "fast"] });
  const xvfb = await startXvfb(null, [1280, 720]);
  const { env } = xvfb;

  async function mpv() {
    const args = ["--no-config", "--vo=gpu", "--gpu-sw", "--fs", "--loop", "--no-audio", film];
    const player = background(null, "mpv", args, { env, stdio: "ignore" });
    await sleep(2500);
    return eachFrame([player.pid, xvfb.pid]).finally(player.stop);
  }

  let slowest = fps;
  const ours = () =>
    withServer({ effect: "picture", env, fps, args: ["--fullscreen"] }, async (server) => {
      await server.put("/images/film", readFileSync(film));
      await server.patch("/layers/main", { params: { image: "film" } });
      await sleep(2500);
      const pids = new Set([...family(server), ...decodersUnder(server.pid), xvfb.pid]);
      return eachFrame([...pids], async () => {
        slowest = Math.min(slowest, await frameRate(server, () => sleep(seconds * 1000)));
      });
    });

  const [value, baseline] = await paired(3, ours, mpv).finally(xvfb.stop);
  const what = "CPU for a frame of 720p H.264 : mpv --vo=gpu";
  yield row(what, { value, baseline, unit: "ms", atMost: 0.5 });
  yield row("frames drawn of that video", { value: slowest, unit: "fps", atLeast: fps - 0.5 });
}
