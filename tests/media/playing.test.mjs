// Videos in a running show.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { isAlive } from "../support/processes.mjs";
import { assertProblem } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { clip, numbered, serveBare } from "./clips.mjs";

const film = readFileSync(clip("film.mp4"));
const length = 60;
/** A frame may be shown 0.6 ms early, since some containers round its time. */
const frameAt = (position) => Math.floor((position + 0.0006) * 30) % length;

test("a video in a show", async (t) => {
  const server = await serveBare(t);
  const output = (change) => server.patch("/output", change);
  const pause = async () => (await output({ paused: true })).time;
  const runUntil = async (time) => {
    await output({ paused: false });
    await until(async () => (await server.get("/output")).time > time, `the time ${time}`);
  };

  await t.test("a show with no media starts no vitrine-media", async () => {
    await server.show("tiles");
    await server.screenshot();
    await server.get("/images");
    await server.get("/sources");
    await server.request("GET", "/images/sky/thumbnail.jpg");
    assert.deepEqual(server.decoders(), []);
  });

  await t.test("it is listed with its length and a thumbnail, and kept as it came", async () => {
    const facts = await server.put("/images/film", film);
    assert.deepEqual(
      [facts.kind, facts.seconds, facts.width, facts.height, facts.usable_as],
      ["video", 2, 128, 32, ["image"]],
    );
    const original = await server.request("GET", "/images/film");
    assert.equal(original.headers.get("content-type"), "video/mp4");
    assert.deepEqual(original.bytes, film);
    const thumbnail = await server.request("GET", "/images/film/thumbnail.jpg");
    assert.equal(thumbnail.headers.get("content-type"), "image/jpeg");
    const cut = film.subarray(0, -300);
    assertProblem(await server.request("PUT", "/images/film", cut), 422, /truncated/);
  });

  await t.test("it starts when it is set, and setting the time moves it", async () => {
    await output({ paused: true, time: 100.7 });
    await server.show("film");
    assert.equal(await server.frame(), 0);
    for (const time of [1.5, 0.1, 0.14, 1.99, 2, 61.25, 90 * 86400 + 0.5]) {
      await output({ time });
      assert.equal(await server.frame(), frameAt(time), `at ${time}`);
    }
  });

  await t.test("a pause shows the very frame, at any speed", async () => {
    await output({ time: 0 });
    for (const speed of [1, 0.3, 7, 1]) {
      const { time } = await output({ speed });
      await runUntil(time + 0.3 * speed);
      const paused = await pause();
      assert.equal(await server.frame(), frameAt(paused), `at ${paused}, after speed ${speed}`);
    }
  });

  await t.test("no picture is blank at a start, the loop or a switch", async () => {
    await server.put("/images/short", readFileSync(clip("short.mp4", { seconds: 0.3 })));
    await output({ paused: false });
    for (const image of ["short", "film", "short"]) {
      await server.show(image);
      const { time } = await server.get("/output");
      const seen = new Set();
      await until(async () => {
        const frame = await server.frame();
        assert.notEqual(frame, null);
        return seen.add(frame).size > 3 && (await server.get("/output")).time > time + 0.7;
      }, "it to play");
    }
  });

  await t.test("without loop it holds its last frame", async () => {
    await server.show("film", { loop: false });
    await output({ paused: true, time: 7.3 });
    assert.equal(await server.frame(), length - 1);
    await output({ time: 1 });
    assert.equal(await server.frame(), 30);
    await server.patch("/layers/main", { loop: true });
  });

  for (const signal of ["SIGKILL", "SIGSTOP"]) {
    await t.test(`after ${signal} to vitrine-media, it is where it should be`, async () => {
      await output({ paused: false });
      await server.screenshot();
      const decoders = server.decoders();
      assert.ok(decoders.length > 0);
      for (const pid of decoders) process.kill(pid, signal);
      await runUntil((await server.get("/output")).time + 0.5);
      const paused = await pause();
      assert.equal(await server.frame(), frameAt(paused));
      assert.equal((await server.get("/status")).renderer.restarts, 0);
    });
  }

  await t.test("two layers play one file from their own starts", async () => {
    await output({ paused: true, time: 0.5 });
    await server.post("/layers", { id: "top", effect: "bare", params: { image: "film" } });
    assert.equal(await server.frame(), 0);
    await server.delete("/layers/top");
    assert.equal(await server.frame(), 15);
  });

  await t.test("a hidden layer decodes nothing, and comes back in step", async () => {
    const isPlaying = (pid) =>
      isAlive(pid) && readFileSync(`/proc/${pid}/maps`, "utf8").includes("memfd:vitrine-media");
    await output({ paused: false });
    await server.screenshot();
    const players = server.decoders().filter(isPlaying);
    assert.equal(players.length, 1);
    await server.patch("/layers/main", { enabled: false });
    await until(() => !isAlive(players[0]), "the decoder to end");
    const paused = await pause();
    await server.patch("/layers/main", { enabled: true });
    assert.equal(await server.frame(), frameAt(paused));
  });

  await t.test("replacing the file changes what plays", async () => {
    await output({ time: 1 });
    const slow = clip("slow.webm", { source: numbered(10), args: [] });
    await server.put("/images/film", readFileSync(slow));
    assert.equal(await server.frame(), 10);
  });

  await t.test("no vitrine-media outlives the server", async () => {
    const decoders = server.decoders();
    assert.ok(decoders.length > 0);
    await server.stop("SIGKILL");
    await until(() => !decoders.some(isAlive), "the decoders to end");
  });
});
