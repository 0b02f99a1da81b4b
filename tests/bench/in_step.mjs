// How closely followers keep to their leader in time. Each machine draws 300 frames a second, and
// stopwatch.c notes the first that shows a change.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../display/screen.mjs";
import { clockAhead, serveDisplay, serveFollower } from "../fleet/machines.mjs";
import { clip } from "../media/clips.mjs";
import { root, scratch, until } from "../support/program.mjs";
import { row } from "./measuring.mjs";
import { withBroker, withJitter } from "./network.mjs";

const halfFrame = { unit: "ms", atMost: 8.3 };
const links = {
  "on loopback": (_, broker) => broker,
  "with 20 ms of jitter": (t, broker) => withJitter(t, broker, 20),
};
const p99 = (values) => values.sort((a, b) => a - b)[Math.ceil(values.length * 0.99) - 1];

async function timedWall(t, broker, link) {
  const headers = `-I${join(root, "tests/plugins/v1")}`;
  const plugin = readFileSync(await compile("../bench/stopwatch.c", "-shared", "-fPIC", headers));
  const notes = [0, 1, 2].map(() => join(scratch(), "notes"));
  const options = (index) => {
    writeFileSync(notes[index], "");
    const files = { "stopwatch.so": plugin };
    return { files, args: ["--fps", 300], env: { STOPWATCH: notes[index] } };
  };
  const far = await link(t, broker);
  const [leader, ...followers] = await Promise.all([
    serveDisplay(t, broker, "left", options(0)),
    ...[1, 2].map((index) => serveFollower(t, far, `follower-${index}`, options(index))),
  ]);

  /** Makes a change. For each of `states`, gives how far each follower was from the leader. */
  async function gaps(change, ...states) {
    for (const file of notes) writeFileSync(file, "");
    await leader.patch("/layers/main", change);
    const timeOf = (state) => (file) =>
      until(() => new RegExp(`^${state} (.*)\n`, "m").exec(readFileSync(file, "utf8"))?.[1], file);
    const times = await Promise.all(states.map((state) => Promise.all(notes.map(timeOf(state)))));
    return times.map(([own, ...others]) => others.map((time) => Math.abs(time - own) * 1000));
  }
  await leader.patch("/layers/main", { effect: "stopwatch" });
  await gaps({ params: { level: 1 } }, 1);
  await gaps({ params: { level: 0 } }, 0);
  return { leader, followers, gaps };
}

export async function* fades() {
  for (const [where, link] of Object.entries(links)) {
    const value = await withBroker(async (t, broker) => {
      const { gaps } = await timedWall(t, broker, link);
      const all = [];
      while (all.length < 100) {
        all.push(...(await gaps({ params: { level: 1 }, fade: 1 }, 1))[0]);
        await gaps({ params: { level: 0 } }, 0);
      }
      return p99(all);
    });
    yield row(`a fade's start on a follower from the leader's, ${where}, p99`, {
      value,
      ...halfFrame,
    });
  }
  const value = await withBroker(async (t, broker) => {
    await serveDisplay(t, broker, "left");
    const far = await withJitter(t, broker, 20);
    const follower = await serveFollower(t, far, "right", { env: await clockAhead(50) });
    return Math.abs((await follower.untilFollowing((it) => it.skew_ms !== null)).skew_ms - 50);
  });
  yield row("the error in a reported skew of 50 ms, with jitter", { value, unit: "ms", atMost: 5 });
}

export async function* films() {
  // Green is in its second quarter at first, and in its fourth from the 31st frame.
  const source = "color=size=32x32:rate=30,geq=lum='if(lt(N,30),100,210)':cb=128:cr=128";
  const film = readFileSync(clip("film.mp4", { source, seconds: 5 }));
  for (const [where, link] of Object.entries(links)) {
    const [first, later] = await withBroker(async (t, broker) => {
      const { leader, followers, gaps } = await timedWall(t, broker, link);
      await leader.put("/images/film", film);
      const layers = [{ id: "main", effect: "stopwatch", params: { picture: "film" } }];
      await leader.put("/presets/Film", { layers });
      await leader.put("/playlist", { entries: [{ preset: "Film" }] });
      for (const follower of followers) {
        await until(async () =>
          (await follower.get("/images")).some(({ name }) => name === "film"),
        );
      }
      const rounds = [];
      while (rounds.length < 11) {
        rounds.push(await gaps({ params: { picture: "film" } }, "[13]", 3));
        await gaps({ params: { picture: null } }, 0);
      }
      // The first round starts the decoders, which stand by from then on.
      return [0, 1].map((state) => p99(rounds.slice(1).flatMap((round) => round[state])));
    });
    yield row(`a film's first picture, likewise, ${where}`, { value: first, ...halfFrame });
    yield row(`its 31st frame, ${where}`, { value: later, ...halfFrame });
  }
}
