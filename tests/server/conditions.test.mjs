import assert from "node:assert/strict";
import { test } from "node:test";
import { jackServer } from "../desks/jack.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";

const preset = (count) => ({ layers: [{ id: "main", effect: "probe", params: { count } }] });
const rule = (hour) => ({ at: `${hour}:00`, action: { type: "playlist" } });

/** Each document's method, and a body that differs with a number. */
const documents = (url) => ({
  "/playlist": ["PUT", (n) => ({ idle_seconds: n, entries: [] })],
  "/schedule": ["PUT", (n) => ({ rules: [rule(n)] })],
  "/guests": ["PUT", (n) => ({ idle_seconds: n })],
  "/tempo": ["PATCH", (n) => ({ bpm: 100 + n })],
  "/audio": ["PATCH", (n) => ({ volume: n / 100 })],
  "/midi": ["PUT", (cc) => ({ map: [{ channel: 1, cc, address: "/tempo/tap" }] })],
  "/feeds/power": ["PUT", (n) => ({ url: `${url}/healthz`, every: 100 + n })],
  "/sources/door": ["PUT", (n) => ({ uri: `rtsp://door.example/${n}` })],
  "/presets/one": ["PUT", preset],
});

test("conditional requests", async (t) => {
  const server = await serveProbe(t, { env: { ...jackServer(t).env, no_proxy: "*" } });
  const tagOf = async (path) => (await server.request("GET", path)).headers.get("etag");

  for (const [path, [method, body]] of Object.entries(documents(server.url))) {
    await t.test(`of those who edit ${path} from one version, just one succeeds`, async () => {
      const tag = (await server.request(method, path, body(1))).headers.get("etag");
      assert.match(tag, /^"\w+"$/);
      assert.equal(await tagOf(path), tag);
      const replies = await Promise.all(
        [2, 3, 4, 5].map((n) => server.request(method, path, body(n), { "if-match": tag })),
      );
      assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 412, 412, 412]);
      const winner = replies.find(({ status }) => status === 200);
      assert.equal(await tagOf(path), winner.headers.get("etag"));
    });
  }

  await t.test("a playlist's tag stays while it steps and is held", async () => {
    const entries = [{ preset: "one" }, { preset: "one" }];
    await server.put("/playlist", { playing: true, entries });
    const tag = await tagOf("/playlist");
    await server.post("/playlist/next");
    await server.set({ count: 9 });
    assert.equal(await tagOf("/playlist"), tag);
  });

  await t.test("the guests' tag stays while the show changes what they are offered", async () => {
    await server.put("/guests", { controls: [{ effect: "probe", param: "count" }] });
    const { json: read, headers } = await server.request("GET", "/guests");
    await server.set({ count: 7 });
    assert.notDeepEqual((await server.get("/guests")).layers, read.layers);
    const match = { "if-match": headers.get("etag") };
    const put = (title) => server.request("PUT", "/guests", { ...read, title }, match);
    assert.equal((await put("First")).json.title, "First");
    assertProblem(await put("Second"), 412, /changed/);
  });

  await t.test("If-None-Match keeps a preset from being overwritten", async () => {
    const save = (body) => server.request("PUT", "/presets/new", body, { "if-none-match": "*" });
    const replies = await Promise.all([preset(1), preset(2), undefined].map(save));
    assert.deepEqual(replies.map(({ status }) => status).sort(), [201, 412, 412]);
    assertProblem(await save(preset(3)), 412, /"new" exists already/);
  });

  await t.test(
    "If-Match does not bring back what was deleted, nor delete what changed",
    async () => {
      const match = { "if-match": await tagOf("/presets/new") };
      await server.put("/presets/new", preset(7));
      assertProblem(
        await server.request("DELETE", "/presets/new", undefined, match),
        412,
        /changed/,
      );
      await server.delete("/presets/new");
      assertProblem(
        await server.request("PUT", "/presets/new", preset(1), match),
        412,
        /not exist/,
      );
    },
  );
});
