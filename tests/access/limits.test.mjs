import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { until } from "../support/program.mjs";
import { ask, crowd, leave, open, ownerToken, serveDials, tokenOf } from "./visitors.mjs";

const stream = "/api/v1/stream.mjpg";
const asOwner = { token: ownerToken };

test("at its limits, a server", async (t) => {
  const server = await serveDials(t, { token: ownerToken, size: [320, 180] });
  const asGuest = { token: await tokenOf(server.data, "--guest") };
  const held = () =>
    ["task", "fd"].map((what) => readdirSync(`/proc/${server.pid}/${what}`).length);
  await ask(server, "/api/v1/screenshot.jpg", asOwner);
  const atRest = held();
  const settle = () =>
    until(() => held().every((count, i) => count <= atRest[i]), "threads and descriptors to go");

  async function assertFull(path, who) {
    const { status, headers, text } = await ask(server, path, who);
    assert.deepEqual([status, headers["retry-after"]], [503, "1"], text);
  }

  for (const [name, path] of Object.entries({
    viewers: `${stream}?fps=1`,
    listeners: "/api/v1/events",
  })) {
    await t.test(`has room for 48 ${name}, of which guests may be half`, async () => {
      const guests = await crowd(server, 24, path, asGuest);
      await assertFull(path, asGuest);
      const owners = await crowd(server, 24, path, asOwner);
      await assertFull(path, asOwner);
      assert.equal((await ask(server, "/api/v1/screenshot.png", asOwner)).status, 200);
      leave([...guests, ...owners]);
      await settle();
      leave(await crowd(server, 1, path, asGuest));
      await settle();
    });
  }

  await t.test("encodes 8 kinds of stream, of which guests cannot use up many", async () => {
    const guests = await crowd(server, 12, `${stream}?fps=1&width={n}00`, asGuest);
    const owners = await crowd(server, 7, `${stream}?fps=1&width={n}0`, asOwner);
    await assertFull(`${stream}?width=99`, asOwner);
    const alike = await crowd(server, 1, `${stream}?width=10`, asOwner);
    leave([...guests, ...owners, ...alike]);
    await settle();
  });

  await t.test(
    "streams on past stalled viewers and idle connections, and drops those",
    async () => {
      const change = (noise) => ({ method: "PATCH", body: JSON.stringify({ params: { noise } }) });
      await ask(server, "/api/v1/layers/main", { ...change(true), ...asOwner });
      const idle = Array.from({ length: 16 }, () => connect(server.port, "127.0.0.1"));
      await Promise.all(idle.map((socket) => once(socket, "connect")));
      // Noise at this quality soon fills every buffer on the way to those who do not read.
      const stalled = await crowd(server, 8, `${stream}?quality=100`, asOwner);
      const watcher = (await open(server, `${stream}?width=16`, asOwner)).listen();
      let longestGap = 0;
      let [heard, length] = [performance.now(), 0];
      await until(async () => {
        if (watcher.text.length > length)
          [heard, length] = [performance.now(), watcher.text.length];
        longestGap = Math.max(longestGap, performance.now() - heard);
        return JSON.parse((await ask(server, "/api/v1/status", asOwner)).text).viewers === 1;
      }, "the stalled viewers to be dropped");
      // One who had to wait for them would have had nothing for the 10 s that they are given.
      assert.ok(!watcher.ended && longestGap < 8000, `no frame for ${longestGap} ms`);
      leave([...stalled, watcher]);
      for (const socket of idle) socket.destroy();
      await ask(server, "/api/v1/layers/main", { ...change(false), ...asOwner });
      await settle();
    },
  );

  await t.test("takes a body of 1 MiB and 64 levels, and no more", async () => {
    const patch = (body) => server.request("PATCH", "/output", body);
    assert.equal((await patch("{}".padEnd(2 ** 20))).status, 200);
    assert.equal((await patch("{}".padEnd(2 ** 20 + 1))).status, 413);
    const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);
    assert.equal((await patch(nested(64))).status, 422);
    for (const levels of [66, 500_000]) {
      const { status, json } = await patch(nested(levels));
      assert.equal(status, 400);
      assert.match(json.detail, /64 levels/);
    }
  });

  await t.test("refuses an upload of over 8 GiB before it is sent", async () => {
    const headers = { "content-length": 2 ** 33 + 1 };
    const reply = await ask(server, "/api/v1/images/big", { method: "PUT", headers, ...asOwner });
    assert.equal(reply.status, 413);
  });

  await t.test("takes 16 layers, and no more", async () => {
    const layer = { effect: "dials", enabled: false };
    for (let count = 1; count < 16; count++) await server.post("/layers", layer);
    assert.equal((await server.request("POST", "/layers", layer)).status, 409);
    const layers = [...(await server.get("/layers")), { ...layer, id: "one-more" }];
    assert.equal((await server.request("PUT", "/show", { layers })).status, 422);
  });

  await t.test("stops with status 0 while it is being watched", async () => {
    await crowd(server, 4, stream, asOwner);
    await crowd(server, 4, "/api/v1/events", asOwner);
    assert.equal(await server.stop("SIGINT"), 0);
  });
});
