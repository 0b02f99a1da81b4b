import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { execute, scratch, until } from "../support/program.mjs";
import { listen } from "../support/streams.mjs";
import { closeSite } from "../support/server.mjs";

/** Answers with `pages[path]`: a function of the response, a text, or else JSON. */
async function website(t, pages, tls) {
  const requests = [];
  const answer = (request, response) => {
    requests.push(request);
    const page = pages[request.url];
    if (typeof page === "function") page(response);
    else response.end(typeof page === "string" ? page : JSON.stringify(page));
  };
  const server = tls ? createTlsServer(tls, answer) : createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => closeSite(server);
  t.after(close);
  const url = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;
  return { url, requests, close };
}

async function serveFeeds(t, { env, ...options } = {}) {
  const server = await serveProbe(t, { env: { no_proxy: "*", ...env }, ...options });
  const value = async (name) => (await server.request("GET", `/signals/${name}`)).json.value;
  const error = async (name) => (await server.get(`/feeds/${name}`)).error;
  return {
    ...server,
    value,
    error,
    untilValue: (name, expected) =>
      until(async () => (await value(name)) === expected, `${name} to be ${expected}`),
    untilError: (name, pattern) =>
      until(async () => pattern.test((await error(name)) ?? ""), `${pattern}`),
  };
}

const redirect = (location) => (response) => response.writeHead(302, { location }).end();
const key = "Bearer s3cr3t-key";

test("feeds", async (t) => {
  const server = await serveFeeds(t);

  await t.test("poll Prometheus and Home Assistant, and change no revision", async (s) => {
    const vector = (text) => ({ data: { result: [{ metric: {}, value: [1700000000.5, text] }] } });
    const pages = { "/query": vector("1250.5"), "/state": { state: "on", "a/b": { "~": true } } };
    const { url } = await website(s, pages);
    const { revision } = await server.get("/show");
    const power = { url: `${url}/query`, every: 1, pointer: "/data/result/0/value/1" };
    const made = await server.request("PUT", "/feeds/power", power);
    assert.equal(made.status, 201);
    assert.deepEqual(made.json, { ...power, name: "power", has_headers: false, error: null });
    await server.put("/feeds/door", { url: `${url}/state`, pointer: "/state" });
    await server.put("/feeds/escaped", { url: `${url}/state`, pointer: "/a~1b/~0" });
    await server.untilValue("power", 1250.5);
    await server.untilValue("door", "on");
    await server.untilValue("escaped", 1);

    const events = listen(s, server);
    await until(() => events.last("feeds"), "the first event");
    pages["/query"] = vector("NaN");
    await until(() => events.last("feeds").some(({ error }) => /NaN/.test(error)), "the event");
    assert.equal(await server.value("power"), 1250.5);
    pages["/query"] = vector("7");
    await server.untilValue("power", 7);
    await until(async () => (await server.error("power")) === null);
    assert.equal((await server.get("/show")).revision, revision);
    for (const { name } of await server.get("/feeds")) await server.delete(`/feeds/${name}`);
    assertProblem(await server.request("GET", "/feeds/power"), 404, /no feed/);
  });

  await t.test("a bad reply leaves the last value, and says why", async (s) => {
    const elsewhere = await website(s, { "/": { v: 2 } });
    const huge = " ".repeat(2 << 20);
    const site = await website(s, {
      "/good": { v: 1 },
      "/moved": redirect("/good"),
      "/away": redirect(elsewhere.url),
      "/loop": redirect("/loop"),
      "/denied": (response) => response.writeHead(401).end(`{"v": 2}`),
      "/html": "<html>",
      "/huge": huge,
      "/packed": (r) => r.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(huge)),
      "/deep": `{"v": ${"[".repeat(200_000)}${"]".repeat(200_000)}}`,
      "/other": { w: 2 },
      "/null": { v: null },
      "/long": { v: "x".repeat(2000) },
    });
    const poll = (path) => server.put("/feeds/v", { url: site.url + path, pointer: "/v" });
    await poll("/moved");
    await server.untilValue("v", 1);
    for (const [path, reason] of Object.entries({
      "/away": /only redirects within/,
      "/loop": /more than 5/,
      "/denied": /401/,
      "/html": /not JSON/,
      "/huge": /larger than 1024 KiB/,
      "/packed": /larger than 1024 KiB/,
      "/deep": /a list at "\/v"/,
      "/other": /nothing at "\/v"/,
      "/null": /null at/,
      "/long": /at most 1024 bytes/,
    })) {
      await poll(path);
      await server.untilError("v", reason);
    }
    assert.equal(await server.value("v"), 1);
    assert.equal(elsewhere.requests.length, 0);

    await server.put("/feeds/v", { url: `${site.url}/good`, pointer: "/v", every: 1 });
    site.close();
    await server.untilError("v", /cannot connect/);
    await server.delete("/feeds/v");
  });

  await t.test("wrong settings are refused, and so is one feed too many", async (s) => {
    const { url } = await website(s, { "/": 1 });
    for (const [body, reason] of [
      [{}, /needs "url"/],
      [{ url: `file://${scratch()}/value.json` }, /http:\/\/ or https:\/\//],
      [{ url: url.replace("//", "//me:s3cr3t@") }, /Authorization/],
      [{ url, every: 0.5 }, /every .* 1 to/],
      [{ url, pointer: "state" }, /JSON pointer/],
      [{ url, headers: { Authorization: `${key}\r\nOther: 1` } }, /one line/],
      [{ url, headers: [key] }, /an object/],
    ]) {
      const reply = await server.request("PUT", "/feeds/x", body);
      assertProblem(reply, 422, reason);
      assert.doesNotMatch(reply.json.detail, /s3cr3t/);
    }
    assertProblem(await server.request("PUT", "/feeds/audio.bass", { url }), 409, /built-in/);
    assert.deepEqual(await server.get("/feeds"), []);
    for (let i = 0; i < 64; i++) await server.put(`/feeds/f${i}`, { url, every: 3600 });
    assertProblem(await server.request("PUT", "/feeds/x", { url }), 409, /64 feeds/);
  });
});

test("a reply that never ends is given up, and delays no other feed", async (t) => {
  const server = await serveFeeds(t);
  let polls = 0;
  const { url, requests } = await website(t, {
    "/slow": (response) => response.write(" "),
    "/quick": (response) => response.end(String(++polls)),
  });
  await server.put("/feeds/slow", { url: `${url}/slow` });
  await until(() => requests.length > 0);
  await server.put("/feeds/quick", { url: `${url}/quick`, every: 1 });
  await until(async () => (await server.value("quick")) >= 2);
  assert.equal(await server.error("slow"), null);
  await server.untilError("slow", /within 10 seconds/);
  assert.equal(await server.stop(), 0);
});

test("headers stay secret, and go to their own origin only", async (t) => {
  const [home, other] = [await website(t, { "/": 1 }), await website(t, { "/": 2 })];
  let server = await serveFeeds(t, { args: ["--log-level", "debug"] });
  const sentTo = async (site, step) => {
    site.requests.length = 0;
    await step();
    return (await until(() => site.requests[0])).headers.authorization;
  };
  const put = (body) => () => server.put("/feeds/x", { every: 3600, ...body });
  assert.equal(await sentTo(home, put({ url: home.url, headers: { Authorization: key } })), key);
  assert.equal(await sentTo(home, put(await server.get("/feeds/x"))), key);
  assert.doesNotMatch(JSON.stringify(await server.get("/feeds")) + server.log(), /s3cr3t/);
  const file = join(server.data, "feeds.json");
  assert.equal(statSync(file).mode & 0o777, 0o600);
  const stored = readFileSync(file, "utf8");

  const restart = async (meanwhile) => {
    await server.stop();
    meanwhile?.();
    server = await serveFeeds(t, { data: server.data, folder: server.folder });
  };
  assert.equal(await sentTo(home, restart), key);
  assert.equal(await sentTo(other, put({ url: other.url })), undefined);
  assert.equal(await sentTo(home, put({ url: home.url })), undefined);

  const damaged = stored.slice(0, stored.indexOf("-key"));
  await restart(() => writeFileSync(file, damaged));
  await until(() => server.log().includes("feeds.json was not loaded"));
  assert.doesNotMatch(server.log(), /s3cr3t/);
  await put({ url: home.url })();
  assert.equal(readFileSync(`${file}.unreadable-1`, "utf8"), damaged);
  writeFileSync(file, "{half an edit");
  await put({ url: other.url })();
  assert.equal(readFileSync(`${file}.unreadable-2`, "utf8"), "{half an edit");
});

test("HTTPS takes a trusted certificate, and no other", async (t) => {
  async function certified() {
    const cwd = scratch();
    const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=test
      -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert`;
    await execute("openssl", words.split(/\s+/), { cwd });
    const tls = { key: readFileSync(join(cwd, "key")), cert: readFileSync(join(cwd, "cert")) };
    return { ...(await website(t, { "/": 5 }, tls)), file: join(cwd, "cert") };
  }
  const [known, unknown] = [await certified(), await certified()];
  const server = await serveFeeds(t, { env: { SSL_CERT_FILE: known.file } });
  await server.put("/feeds/known", { url: known.url });
  await server.put("/feeds/unknown", { url: unknown.url });
  await server.untilValue("known", 5);
  await server.untilError("unknown", /certificate/);
  assert.equal(unknown.requests.length, 0);
});
