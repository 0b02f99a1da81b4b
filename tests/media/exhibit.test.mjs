// Media with guests and the playlist.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ownerToken, tokenOf } from "../access/visitors.mjs";
import { assertNear } from "../support/picture.mjs";
import { assertProblem } from "../support/probe.mjs";
import { execute, scratch, until } from "../support/program.mjs";
import { clip, serveBare } from "./clips.mjs";

/** What a QR code on the display says. */
async function scan(server) {
  const file = join(scratch(), "display.png");
  writeFileSync(file, (await server.request("GET", "/screenshot.png")).bytes);
  const { stdout } = await execute("zbarimg", ["--quiet", "--raw", "--nodbus", file]);
  return stdout.toString().trim();
}

test("guests", async (t) => {
  const server = await serveBare(t, { token: ownerToken, size: [200, 200] });

  await t.test("their code on the display follows each new token", async () => {
    await server.show("@guest-qr");
    assert.equal(await scan(server), (await server.get("/guests/invite")).url);
    const { url } = await server.post("/guests/invite");
    assert.equal(await scan(server), url);
    const token = await tokenOf(server.data, "--guest", "--new");
    await until(async () => (await scan(server)).endsWith(token), "the newest code");
  });

  await t.test("they can show neither a live source nor that code", async () => {
    await server.put("/sources/door", { uri: "udp://127.0.0.1:0" });
    await server.put("/guests", { controls: [{ effect: "bare", param: "image" }] });
    const guest = server.as(await tokenOf(server.data, "--guest"));
    const show = (image) => guest.request("PATCH", "/layers/main", { params: { image } });
    assert.equal((await show("@noise")).status, 200);
    assertProblem(await show("@source/door"), 403, /live source/);
    assertProblem(await show("@guest-qr"), 403, /code/);
  });
});

test("where there are no guests, their code is clear", async (t) => {
  const server = await serveBare(t);
  await server.show("tiles");
  const below = await server.screenshot();
  await server.post("/layers", { effect: "picture", params: { image: "@guest-qr" } });
  assert.deepEqual((await server.screenshot()).data, below.data);
});

test("an entry until its clip lasts as long as its longest video", async (t) => {
  const server = await serveBare(t);
  for (const seconds of [20, 50]) {
    const source = "color=size=16x16:rate=1";
    await server.put(`/images/${seconds}`, readFileSync(clip("film.mp4", { seconds, source })));
  }
  const layer = (image) => ({ id: `layer-${image}`, effect: "bare", params: { image } });
  await server.put("/presets/films", { layers: ["20", "50"].map(layer) });
  await server.put("/presets/still", { layers: [layer("tiles")] });
  const entries = ["films", "still"].map((preset) => ({ preset, seconds: 900, until: "clip" }));
  const playlist = await server.put("/playlist", { playing: true, entries });
  assert.equal(playlist.entries[0].until, "clip");
  assertNear(playlist.state.remaining, 45, 5, "the time left of the films");
  assertNear((await server.post("/playlist/next")).state.remaining, 895, 5, "that of the still");

  const inserts = [{ preset: "films", every: 45, until: "clip" }];
  assertProblem(
    await server.request("PUT", "/schedule", { rules: [], inserts }),
    422,
    /50.0 s of its video/,
  );
  const wrong = { entries: [{ preset: "films", until: "dawn" }] };
  assertProblem(await server.request("PUT", "/playlist", wrong), 422, /until/);
});

test("an insert until its clip lasts as long as its video", async (t) => {
  const server = await serveBare(t);
  await server.show("tiles");
  const source = "color=size=16x16:rate=5";
  await server.put("/images/film", readFileSync(clip("film.mp4", { seconds: 2, source })));
  const layers = [{ id: "film", effect: "bare", params: { image: "film" } }];
  await server.put("/presets/film", { layers });
  const inserts = [{ preset: "film", every: 3, seconds: 0.1, until: "clip" }];
  await server.put("/schedule", { rules: [], inserts });
  const shows = (id) => until(async () => (await server.get("/layers"))[0].id === id, id);
  await shows("film");
  const due = Math.floor(Date.now() / 3000) * 3000;
  await shows("main");
  assert.ok(Date.now() - due > 1900, `it ended after ${Date.now() - due} ms`);
});
