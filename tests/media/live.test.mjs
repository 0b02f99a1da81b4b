// Live sources, against servers that these tests start on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { isNear } from "../support/picture.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { root, until } from "../support/program.mjs";
import { serveBare } from "./clips.mjs";

const secret = "s3cr3t p@ss/%";

async function startCamera(t, color, port = 0) {
  const script = join(root, "tests/media/rtsp_server.py");
  const hex = Buffer.from(color).toString("hex");
  const child = spawn("/usr/bin/python3", [script, String(port), hex, "anna", secret], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "close");
  const stop = () => child.kill("SIGKILL") && ended;
  t.after(stop);
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  assert.ok(Number(line) > 0, "the RTSP server has started");
  return { port: Number(line), stop };
}

const untilColor = (server, color) =>
  until(async () => isNear((await server.screenshot()).at(8, 8), color, 6), `the colour ${color}`);

const untilState = (server, name, state) =>
  until(async () => {
    const source = await server.get(`/sources/${name}`);
    return source.state === state && source;
  }, `${name} to be ${state}`);

test("a network camera", async (t) => {
  const [red, blue] = [
    [200, 40, 40],
    [40, 60, 200],
  ];
  const camera = await startCamera(t, red);
  const server = await serveBare(t);
  const uri = `rtsp://anna@127.0.0.1:${camera.port}/camera`;

  await t.test("a wrong password leaves it offline, and keeps no screenshot waiting", async () => {
    const { status, json } = await server.request("PUT", "/sources/door", { uri, password: "no" });
    assert.deepEqual([status, json.uri, json.state, json.error], [201, uri, "idle", null]);
    await server.show("@source/door");
    assert.deepEqual((await server.screenshot()).at(8, 8).slice(0, 3), [0, 0, 0]);
    assert.match((await untilState(server, "door", "offline")).error, /password/);
  });

  await t.test("a password in the address is taken out of it, and works", async () => {
    const written = uri.replace("@", `:${encodeURIComponent(secret)}@`);
    assert.equal((await server.put("/sources/door", { uri: written })).uri, uri);
    await server.patch("/output", { paused: true });
    await untilColor(server, red);
    assert.equal((await untilState(server, "door", "live")).error, null);
  });

  await t.test("it keeps its last frame while it is away, and comes back by itself", async (t) => {
    await camera.stop();
    await untilState(server, "door", "offline");
    await untilColor(server, red);
    await startCamera(t, blue, camera.port);
    await untilColor(server, blue);
    await untilState(server, "door", "live");
  });

  await t.test("it cannot be deleted while shown, and is idle once it is not", async () => {
    assertProblem(await server.request("DELETE", "/sources/door"), 409, /main/);
    await server.show("@black");
    await untilState(server, "door", "idle");
  });

  await t.test("the password is in no reply or log, and only its user reads the file", async () => {
    const paths = ["/sources", "/show", "/log"];
    const replies = await Promise.all(paths.map((path) => server.get(path)));
    assert.match(server.log(), /door/);
    assert.doesNotMatch(JSON.stringify(replies) + server.log(), /s3cr3t/);
    assert.equal(statSync(join(server.data, "sources.json")).mode & 0o777, 0o600);
  });

  await t.test("the password outlives a restart and a new path, but not a new host", async (t) => {
    await server.stop();
    const again = await serveBare(t, { data: server.data });
    const kept = async (uri) => (await again.put("/sources/door", { uri })).has_password;
    assert.equal(await kept(`${uri}2`), true);
    assert.equal(await kept(uri.replace("127.0.0.1", "localhost")), false);
    await again.put("/sources/door", { uri: "rtsp://me@example.com:word@Localhost:1/a" });
    assert.equal((await again.get("/sources/door")).uri, "rtsp://me%40example.com@Localhost:1/a");
    assert.equal(await kept("rtsp://localhost:1/a"), true, "a host's letter case is no change");
    await again.delete("/sources/door");
    assertProblem(await again.request("GET", "/sources/door"), 404, /no source/);
  });
});

test("another Vitrine's stream is a source, with its token for a password", async (t) => {
  const token = "the-other-displays-token";
  const other = await serveProbe(t, { token, size: [64, 36] });
  const server = await serveBare(t);
  await server.put("/sources/hall", { uri: `${other.api}/stream.mjpg`, password: token });
  await server.show("@source/hall");
  await untilColor(server, await other.color());
  await other.patch("/output", { brightness: 0.4 });
  await untilColor(server, await other.color());
});

test("a bad source is refused, without its password in the reason", async (t) => {
  const server = await serveBare(t);
  for (const [body, reason] of [
    [{ uri: `file://${server.data}/show.json` }, /must begin with/],
    [{ uri: `v4l2://${server.data}/show.json` }, /camera/],
    [{ uri: "udp://127.0.0.1:0 ! fakesink" }, /space/],
    [{ uri: "rtsp://anna:s3cr3t/x@127.0.0.1:0/" }, /port/],
    [{ uri: "rtsp://127.0.0.1:0/", password: ["s3cr3t"] }, /password/],
    [{ password: "s3cr3t" }, /uri/],
  ]) {
    const reply = await server.request("PUT", "/sources/bad", body);
    assertProblem(reply, 422, reason);
    assert.doesNotMatch(reply.json.detail, /s3cr3t/);
  }
  const params = { image: "@source/bad" };
  assertProblem(await server.request("PATCH", "/layers/main", { params }), 422, /no such source/);
});
