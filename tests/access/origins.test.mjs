import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, ownerToken, serveDials } from "./visitors.mjs";

const blackOut = (server, headers, token) =>
  ask(server, "/api/v1/output", { method: "PATCH", body: '{"blackout":true}', headers, token });

test("on loopback with no token", async (t) => {
  const server = await serveDials(t);

  await t.test(
    "other sites, foreign names and proxies are refused, and change nothing",
    async () => {
      for (const headers of [
        { origin: "https://elsewhere.example" },
        { origin: "null" },
        { origin: `http://127.0.0.1:${server.port + 1}` },
        { "sec-fetch-site": "cross-site", "sec-fetch-dest": "image" },
        { host: "rebound.example", origin: "http://rebound.example" },
        { host: `localhost.example:${server.port}` },
        { "x-forwarded-for": "192.0.2.1" },
        { forwarded: "for=192.0.2.1" },
      ]) {
        const reply = await blackOut(server, headers);
        assert.equal(reply.status, 403, JSON.stringify(headers));
        assert.equal(reply.headers["access-control-allow-origin"], undefined);
      }
      assert.equal((await server.get("/output")).blackout, false);
    },
  );

  await t.test("its own page is the owner, under each name of loopback", async () => {
    for (const name of ["127.0.0.1", "localhost", "[::1]"]) {
      const host = `${name}:${server.port}`;
      assert.equal((await blackOut(server, { host, origin: `http://${host}` })).status, 200, host);
    }
    assert.deepEqual(await server.get("/access"), { role: "owner", protected: false });
  });

  await t.test("guests cannot be invited, and the reply says how they can", async () => {
    const { status, json } = await server.request("GET", "/guests/invite");
    assert.equal(status, 409);
    assert.match(json.detail, /--host/);
  });
});

test("behind a proxy", async (t) => {
  const args = ["--public-url", "https://Museum.example:443/wall"];
  const server = await serveDials(t, { args, token: ownerToken });

  await t.test("the public origin is let in, and no other even with the token", async () => {
    const from = async (origin) => (await blackOut(server, { origin }, ownerToken)).status;
    assert.equal(await from("https://museum.example"), 200);
    assert.equal(await from("http://museum.example"), 403);
    assert.equal(await from("https://museum.example.net"), 403);
  });

  await t.test("another site may embed the picture if it has a token", async () => {
    const headers = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "image" };
    const embed = (query) => ask(server, `/api/v1/screenshot.jpg${query}`, { headers });
    assert.equal((await embed(`?token=${ownerToken}`)).status, 200);
    assert.equal((await embed("")).status, 403);
  });

  await t.test(
    "the panel needs no token, and may load and run nothing from elsewhere",
    async () => {
      for (const path of ["/", "/panel.js", "/panel.css", "/icon.svg"]) {
        const { status, headers } = await ask(server, path);
        assert.equal(status, 200, path);
        const policy = headers["content-security-policy"].split("; ");
        for (const directive of ["default-src", "base-uri", "form-action", "frame-ancestors"]) {
          assert.ok(policy.includes(`${directive} 'none'`), `${path}: ${directive}`);
        }
        const sources = new Set(policy.flatMap((directive) => directive.split(" ").slice(1)));
        // The editor's own style element has a nonce.
        const nonce = /^style-src 'self' ('nonce-\w{32}')$/m.exec(policy.join("\n"));
        assert.equal(sources.delete(nonce?.[1]), path === "/");
        assert.deepEqual(sources, new Set(["'none'", "'self'", "blob:"]));
        assert.ok(policy.includes("script-src 'self'"));
        assert.equal(headers["x-content-type-options"], "nosniff");
        assert.equal(headers["referrer-policy"], "no-referrer");
      }
    },
  );

  await t.test("a stranger cannot tell which routes exist", async () => {
    assert.equal((await ask(server, "/api/v1/nothing")).status, 401);
    assert.equal((await ask(server, "/api/v1/nothing", { token: ownerToken })).status, 404);
  });
});
