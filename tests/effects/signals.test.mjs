// The effects that show signals, through the server. Their geometry is tested in tests/unit/render.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ownerToken, tokenOf } from "../access/visitors.mjs";
import { difference } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { assertShows, inkOf } from "./ink.mjs";

const font = "DejaVu Sans";

async function servePaused(t, effect, params) {
  const args = ["--effect", effect];
  const server = await serve(t, { size: [480, 120], token: ownerToken, args });
  await server.patch("/output", { paused: true });
  await server.patch("/layers/main", { params });
  return server;
}

const serveText = (t, text) => servePaused(t, "text", { font, size: 0.25, shadow: 0, text });

test("text follows a signal in a pause, and shows a dash without one", async (t) => {
  const server = await serveText(t, "Now {power:.1f} kW");
  await assertShows(await server.screenshot(), "Now – kW", font, 30);
  await until(() => server.log().includes("until the signal power has a value"), "the report");
  await server.put("/signals/power", { value: 3.14 });
  await assertShows(await server.screenshot(), "Now 3.1 kW", font, 30);
  await server.patch("/layers/main", { params: { text: "{power:%s}" } });
  await until(() => server.log().includes("{power:%s} has a format that is not"), "the report");
});

test("a guest's text expands no placeholder, and survives being sent back", async (t) => {
  const owner = await serveText(t, "{secret}");
  await owner.put("/signals/secret", { value: 4711 });
  const controls = ["text", "font"].map((param) => ({ effect: "text", param }));
  await owner.put("/guests", { controls });
  const guest = owner.as(await tokenOf(owner.data, "--guest"));
  const send = async (params) => (await guest.patch("/layers/main", { params })).params;

  const { text } = await send({ text: "{secret} {{{a}}} {clock:%H}" });
  assert.equal(text, "{{secret}} {{{{a}}}} {{clock:%H}}");
  assert.equal((await send({ text })).text, text);
  await assertShows(await owner.screenshot(), "{secret} {{a}} {clock:%H}", font, 30);
  assert.equal((await send({ font: "{x}" })).font, "{x}");
});

test("a template does not make its effect take the pointer", async (t) => {
  const server = await serveText(t, "Hello");
  const { params } = await server.get("/effects/text");
  assert.equal(params.find(({ id }) => id === "text").role, "template");
  assert.equal((await server.post("/pointer", { type: "down", x: 0.5, y: 0.5 })).layer, null);
});

test("a chart draws what is pushed, scrolls in a pause, and goes stale by itself", async (t) => {
  const params = { signal: "power", seconds: 4, stale: 1, color: "#0000ff" };
  const server = await servePaused(t, "chart", params);
  await until(() => server.log().includes("the signal power has no number yet"), "the report");
  const inkWhere = async (holds) => {
    const { at, ...size } = await server.screenshot();
    return inkOf({ ...size, at: (x, y) => (holds(...at(x, y)) ? [255, 255, 255] : [0, 0, 0]) });
  };
  const blue = (r, g, b) => b > r + 200;
  const amber = (r, g, b) => r > b + 80;
  assert.equal((await inkWhere(blue)).mass, 0);
  await until(async () => {
    await server.put("/signals/power", { value: 5 });
    return (await inkWhere(blue)).size[0] > 40;
  }, "the line to grow");
  await until(async () => (await inkWhere(amber)).mass > 0, "the warning");
  const first = await server.screenshot();
  await until(async () => difference(first, await server.screenshot()).max > 0, "it to scroll");

  const refused = await server.request("PATCH", "/layers/main", { params: { signal: "My Power" } });
  assert.equal(refused.status, 422);
  assert.match(refused.json.detail, /a-z/);
});

test("the spectrum says when there is no sound", async (t) => {
  const server = await servePaused(t, "spectrum", {});
  await until(() => server.log().includes("there is no sound"), "the warning");
});
