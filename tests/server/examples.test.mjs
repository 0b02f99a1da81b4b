import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

const pathOf = (name) => `/examples/${encodeURIComponent(name)}`;
const effectsOf = ({ layers }) => layers.map(({ effect }) => effect);

test("a dozen examples are recalled whole, draw, and are in the manual", async (t) => {
  const server = await serve(t);
  await server.patch("/output", { paused: true });
  const manual = readFileSync(join(root, "docs/examples.md"), "utf8");
  const examples = await server.get("/examples");
  assert.equal(examples.length, 12);
  for (const { name, effects } of examples) {
    const recalled = await server.post(`${pathOf(name)}/recall`);
    assert.deepEqual([recalled.skipped, effectsOf(recalled)], [[], effects], name);
    const { data } = await server.screenshot();
    assert.ok(new Set(data).size > 100, `${name} is blank`);
    const { layers } = await server.get("/show");
    assert.deepEqual(
      layers.map(({ showing }) => showing),
      effects,
      name,
    );
    const thumbnail = await server.request("GET", `${pathOf(name)}/thumbnail.jpg`);
    assert.ok(thumbnail.bytes.equals(readFileSync(join(root, "examples", `${name}.jpg`))), name);
    assert.ok(manual.includes(`| ${name} |`), `docs/examples.md lacks ${name}`);
  }
  assert.deepEqual(await server.get("/presets"), []);
});

test("an example is copied with its thumbnail, and cannot itself be changed", async (t) => {
  const server = await serve(t);
  await server.put("/presets/Mine", { example: "Welcome" });
  for (const part of ["", "/thumbnail.jpg"]) {
    const [copy, original] = await Promise.all(
      ["/presets/Mine", "/examples/Welcome"].map((path) => server.request("GET", path + part)),
    );
    assert.ok(copy.bytes.equals(original.bytes));
  }
  for (const [method, path, body, status] of [
    ["PUT", "/examples/Welcome", {}, 405],
    ["DELETE", "/examples/Welcome", undefined, 405],
    ["PUT", "/presets/examples%2FWelcome", {}, 422],
    ["PATCH", "/presets/examples%2FWelcome", { name: "Gone" }, 404],
    ["DELETE", "/presets/examples%2FWelcome", undefined, 404],
    ["GET", "/examples/..%2Fpresets%2FWelcome", undefined, 404],
    ["PUT", "/presets/Other", { example: 1 }, 422],
  ]) {
    assert.equal((await server.request(method, path, body)).status, status, `${method} ${path}`);
  }
  const unknown = await server.request("PUT", "/presets/Other", { example: "Nope" });
  assert.match(unknown.json.detail, /no example "Nope"; GET \/examples/);
  assert.deepEqual(
    (await server.get("/presets")).map(({ name }) => name),
    ["Mine"],
  );
});

test("--demo plays the examples, and the next start is as if it had not", async (t) => {
  const first = await serve(t);
  await first.put("/presets/Mine", { layers: [{ id: "main", effect: "translucency" }] });
  await first.put("/playlist", { playing: true, entries: [{ preset: "Mine" }] });
  await first.stop();

  const demo = await serve(t, { data: first.data, args: ["--demo"] });
  const examples = await demo.get("/examples");
  const { playing, entries } = await demo.get("/playlists/Examples");
  assert.ok(playing && !(await demo.get("/playlist")).playing);
  assert.deepEqual(
    entries.map(({ preset }) => preset),
    examples.map(({ name }) => `examples/${name}`),
  );
  assert.deepEqual(effectsOf(await demo.get("/show")), examples[0].effects);
  await demo.post("/playlists/Examples/next");
  await until(async () => `${effectsOf(await demo.get("/show"))}` === `${examples[1].effects}`);
  await demo.stop();

  const later = await serve(t, { data: first.data });
  assert.deepEqual(await later.get("/playlists"), []);
  assert.ok((await later.get("/playlist")).playing);
  assert.deepEqual(effectsOf(await later.get("/show")), ["translucency"]);
});

test("--demo with --effect is refused", async () => {
  const { status, stderr } = await run(["serve", "--port", 0, "--demo", "--effect", "galaxy"]);
  assert.equal(status, 2);
  assert.match(stderr, /--demo chooses what is shown/);
});
