// The real program on the hard days of a museum's year. tests/unit/automation/calendar.cpp takes
// the same rules through every hour of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ownerToken, tokenOf } from "../access/visitors.mjs";
import { serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { settableClock } from "./clock.mjs";

const rules = [
  { days: ["tue", "wed", "thu", "fri", "sat", "sun"], at: "10:00", action: { type: "playlist" } },
  { at: "18:00", action: { type: "blackout" } },
  { days: ["fri"], at: "18:00", action: { type: "playlist", playlist: "late" } },
  { days: ["fri"], at: "20:00", action: { type: "brightness", brightness: 0.4 } },
  { days: ["fri"], at: "22:00", action: { type: "blackout" } },
  { at: "09:00", action: { type: "brightness", brightness: 1 } },
  { dates: ["01-01"], exclusive: true, at: "00:00", action: { type: "blackout" } },
  { dates: ["02-29"], at: "10:00", action: { type: "preset", preset: "leap" } },
];

/** Each differs from the one before, so that a server which does nothing fails. */
const visits = [
  // Just before a film, which then comes even if the server has only now learnt of the insert.
  ["New Year's Eve", "2026-12-31T16:59:57+01:00", "day", 1],
  ["1 January, a Friday", "2027-01-01T19:00+01:00", "dark"],
  ["2 January", "2027-01-02T10:00+01:00", "day", 1],
  ["a Monday", "2027-01-04T12:00+01:00", "dark"],
  ["a late Friday", "2027-01-08T21:00+01:00", "late", 0.4],
  ["its closing time", "2027-01-08T22:00+01:00", "dark"],
  ["the first morning of summer time", "2027-03-28T10:00+02:00", "day", 1],
  ["the first of winter time", "2027-10-31T09:30+01:00", "dark"],
  ["29 February", "2028-02-29T10:00+01:00", "leap", 1],
];

test("a museum with busy guests has the right thing on, and its film", async (t) => {
  const clock = settableClock("2026-12-31T08:00+01:00");
  const env = { ...clock.env, TZ: "Europe/Berlin" };
  const server = await serveProbe(t, { env, token: ownerToken });
  const guest = server.as(await tokenOf(server.data, "--guest"));
  for (const id of ["day", "late", "leap", "film"])
    await server.put(`/presets/${id}`, { layers: [{ id, effect: "probe" }] });
  await server.put("/playlist", { entries: [{ preset: "day" }] });
  await server.put("/playlists/late", { entries: [{ preset: "late" }] });
  await server.put("/schedule", { rules, inserts: [{ preset: "film", every: 300, seconds: 1.5 }] });

  const comesOn = (expected) =>
    until(async () => {
      await guest.request("POST", "/pointer", { type: "down", x: Math.random(), y: 0.5 });
      const { output, layers } = await server.get("/show");
      return (output.blackout ? "dark" : layers[0].id) === expected && output;
    }, expected);

  for (const [day, time, expected, brightness] of visits) {
    await t.test(`${day}: ${expected}`, async () => {
      clock.set(time);
      if (expected === "dark") return void (await comesOn("dark"));
      await comesOn("film");
      assert.equal((await comesOn(expected)).brightness, brightness);
    });
  }
});
