// Whether a wall's pictures fit together, and what it costs its leader and its followers.

import { readFileSync, readdirSync } from "node:fs";
import { setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { regionOf, serveDisplay, serveFollower } from "../fleet/machines.mjs";
import { clip, h264 } from "../media/clips.mjs";
import { difference } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { shaders } from "./drawing.mjs";
import { family, frameRate, paired, row } from "./measuring.mjs";
import { withBroker } from "./network.mjs";

const quarters = [0, 0.5].flatMap((y) => [0, 0.5].map((x) => [x, y, 0.5, 0.5]));

/** The largest difference between the leader's canvas and four followers' screens. */
async function seams(t, broker) {
  const canvas = [640, 360];
  const [leader, ...followers] = await Promise.all([
    serveDisplay(t, broker, "left", { size: canvas }),
    ...quarters.map(async (region, index) => {
      const follower = await serveFollower(t, broker, `quarter-${index}`);
      await follower.put("/screens", { canvas, screens: [{ region }] });
      return follower;
    }),
  ]);
  await leader.patch("/output", { paused: true, time: 7 });
  const backdrop = { id: "back", effect: "picture", params: { image: "tiles", fit: "cover" } };
  const effects = (await leader.get("/effects")).filter(
    ({ id, kind, stateful }) => !stateful && kind !== "transition" && !/^(probe|other)$/.test(id),
  );
  let worst = 0;
  for (const { id } of effects) {
    const { layers } = await leader.put("/show", {
      layers: [backdrop, { id: "main", effect: id }],
    });
    const whole = await leader.screenshot();
    for (const [index, follower] of followers.entries()) {
      await until(async () => isDeepStrictEqual((await follower.get("/show")).layers, layers), id);
      const part = await follower.screenshot({ screen: 1 });
      const { max } = difference(part, regionOf(whole, quarters[index]));
      if (max > 2) console.error(`${id} is ${max} levels off in quarter ${index + 1}`);
      worst = Math.max(worst, max);
    }
  }
  const what = `four followers against one canvas, at worst of ${effects.length} effects`;
  return row(what, { value: worst, unit: "levels", atMost: 2 });
}

async function quarterFrame(t, broker) {
  const leader = await serveDisplay(t, broker, "left", { files: shaders, args: ["--fps", 1] });
  const follower = await serveFollower(t, broker, "right", { args: ["--fps", 0] });
  await leader.patch("/layers/main", { effect: "waves" });
  await follower.untilEffect("waves", ({ status }) => status === "ready");
  const frameWith = (region) => async () => {
    await follower.put("/screens", { canvas: [2560, 1440], screens: [{ region }] });
    return 1000 / (await frameRate(follower, () => sleep(700)));
  };
  const [value, baseline] = await paired(5, frameWith(quarters[1]), frameWith([0, 0, 1, 1]));
  const what = "a follower's frame for a quarter of 1440p : for all of it";
  return row(what, { value, baseline, unit: "ms", atMost: 0.4 });
}

/** Followers have processors of their own, so here they give way to the leader. */
function giveWay(server) {
  for (const thread of family(server).flatMap((pid) => readdirSync(`/proc/${pid}/task`))) {
    try {
      setPriority(Number(thread), 10);
    } catch {
      // It has ended meanwhile.
    }
  }
}

async function busyLeader(t, broker) {
  const leader = await serveDisplay(t, broker, "left", { size: [1280, 720], args: ["--fps", 60] });
  const followers = await Promise.all(
    ["one", "two"].map((name) => serveFollower(t, broker, name, { args: ["--fps", 1] })),
  );
  const source = "color=gray:size=640x360:rate=30,noise=alls=100:allf=t";
  const args = [...h264, "-preset", "ultrafast", "-qp", "10"];
  const film = readFileSync(clip("film.mp4", { source, seconds: 3, args }));
  await leader.put("/images/film", film);
  const layers = [{ id: "main", effect: "picture", params: { image: "film" } }];
  await leader.put("/presets/Film", { layers });
  await leader.patch("/layers/main", { effect: "galaxy" });
  await leader.put("/playlist", { entries: [{ preset: "Film" }] });
  const hasFilm = (follower) =>
    until(
      async () => (await follower.get("/images")).some(({ name }) => name === "film"),
      "the film",
      120_000,
    );
  await Promise.all(followers.map(hasFilm));
  followers.forEach(giveWay);

  async function dragWhileTheyFetch() {
    await Promise.all(followers.map((follower) => follower.delete("/images/film")));
    let fetched = false;
    async function drag() {
      await leader.post("/pointer", { type: "down", x: 0.5, y: 0.5 });
      for (let step = 0; !fetched; step++) {
        const move = { type: "move", x: 0.5 + 0.3 * Math.sin(step / 20), y: 0.5 };
        await Promise.all([leader.post("/pointer", move), sleep(1000 / 60)]);
      }
      await leader.post("/pointer", { type: "up" });
    }
    await Promise.all([
      drag(),
      Promise.all(followers.map(hasFilm)).finally(() => (fetched = true)),
    ]);
  }
  const [value, baseline] = await paired(
    5,
    () => frameRate(leader, dragWhileTheyFetch),
    () => frameRate(leader, () => sleep(1000)),
  );
  const what = `a leader in a drag while two fetch ${Math.round(film.length / 1e6)} MB : left alone`;
  return row(what, { value, baseline, unit: "fps", atLeast: 0.9 });
}

export async function* wall() {
  yield await withBroker(seams);
}

export async function* leading() {
  yield await withBroker(quarterFrame);
  yield await withBroker(busyLeader);
}
