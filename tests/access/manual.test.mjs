// The shell examples of the manual's pages on the API and on shows, run in order as they stand.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clip } from "../media/clips.mjs";
import { assertNear, encodePng } from "../support/picture.mjs";
import { execute, root, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

/** With a `section`, only those under that heading and those before the first. */
function blocksOf(page, language, section) {
  const text = readFileSync(join(root, "docs", page), "utf8")
    .split(/^## /m)
    .filter((part, index) => !section || index === 0 || part.startsWith(`${section}\n`))
    .join("");
  return text.match(new RegExp(`(?<=^\`\`\`${language}\n)[^]*?(?=^\`\`\`)`, "gm"));
}

/** Gives the server that they were sent to, and the folder that they ran in. */
async function follow(t, page, { section, files = {} } = {}) {
  const server = await serve(t, { size: [64, 36], args: ["--fps", 10, "--osc-port", 0] });
  const oscPort = await server.oscPort();
  const folder = scratch();
  writeFileSync(join(folder, ".curlrc"), "fail-with-body\nsilent\nshow-error\n");
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const script = blocksOf(page, "sh", section)
    .join("")
    .replaceAll("http://localhost:8080", server.url)
    .replaceAll("localhost 9000", `127.0.0.1 ${oscPort}`);
  const options = { cwd: folder, env: { CURL_HOME: folder } };
  const { status, stdout, stderr } = await execute("bash", ["-exc", script], options);
  assert.equal(status, 0, `${stderr.slice(-500)}${stdout.subarray(-500)}`);
  return { server, folder };
}

test("the examples in api.md work", async (t) => {
  const { server, folder } = await follow(t, "api.md");
  assert.ok(statSync(join(folder, "clip.mp4")).size > 1000);
  const refusal = await server.request("PATCH", "/layers/main", {
    effect: "galaxy",
    params: { arms: 12 },
  });
  assert.deepEqual(refusal.json, JSON.parse(blocksOf("api.md", "json")[0]));
});

test("the OSC examples in desks.md work", async (t) => {
  const { server } = await follow(t, "desks.md", { section: "OSC" });
  await until(async () => (await server.get("/output")).blackout, "the last OSC message");
  const { params } = await server.get("/layers/main");
  assert.equal(params.arms, 8);
  assertNear(params.arm_color, [1, 128 / 255, 0, 1], 1e-6);
});

test("the examples in show.md work", async (t) => {
  const { server } = await follow(t, "show.md");
  const presets = (await server.get("/presets")).map(({ name, effects }) => [name, ...effects]);
  assert.deepEqual(presets, [
    ["Evening", "refraction", "plasma-ball"],
    ["Open day", "refraction", "plasma-ball"],
  ]);
});

test("the examples in schedule.md work", async (t) => {
  const { server } = await follow(t, "schedule.md");
  const { days } = await server.get("/schedule/week?from=2026-12-28");
  const opens = ({ periods }) => periods.some(({ action }) => action.type === "playlist");
  assert.deepEqual(days.map(opens), [false, true, true, true, false, true, true]);
});

test("the examples in editor.md work", async (t) => {
  const { server } = await follow(t, "editor.md");
  assert.equal((await server.get("/layers/main")).showing, "amber");
});

test("each recipe sets up what it says", async (t) => {
  const files = {
    "logo.png": encodePng(8, 8, () => [255, 255, 255]),
    "film.mp4": readFileSync(clip("film.mp4")),
  };
  for (const [section, effects] of [
    ["A lobby", ["picture", "text"]],
    ["A bar", ["flow", "spectrum"]],
    ["A dashboard", ["gradient", "chart", "text"]],
    ["A wall", ["caustics"]],
  ]) {
    await t.test(section, async (t) => {
      const { server } = await follow(t, "recipes.md", { section, files });
      await server.screenshot({ width: 16 });
      const showing = (await server.get("/layers")).map((layer) => layer.showing);
      assert.deepEqual(showing.slice(-effects.length), effects);
      assert.deepEqual(Object.keys((await server.get("/schedule")).problems), []);
    });
  }
});
