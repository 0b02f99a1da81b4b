// Every operation of the OpenAPI file, called as its examples say, by each kind of caller.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { jackServer } from "../desks/jack.mjs";
import { startBroker } from "../fleet/broker.mjs";
import { untilListed } from "../fleet/machines.mjs";
import { presetOf, zipOf } from "../server/bundle_files.mjs";
import { encodePng } from "../support/picture.mjs";
import { root, until } from "../support/program.mjs";
import { closeSite, serve } from "../support/server.mjs";
import { ask, open, ownerToken, tokenOf } from "./visitors.mjs";

const description = JSON.parse(readFileSync(join(root, "docs/openapi.json"), "utf8"));
const picture = encodePng(4, 4, () => [255, 0, 0]);
const sha256 = createHash("sha256").update(picture).digest("hex");
const font = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
const bundle = zipOf({ "preset.json": presetOf({ effect: "galaxy" }) });

// The example of a feed polls this.
const meter = createServer((_, response) => response.end(`{"watts": 1}`));
await once(meter.listen(0, "127.0.0.1"), "listening");
after(() => closeSite(meter));
const meterUrl = `http://127.0.0.1:${meter.address().port}`;

function resolve(node) {
  const [, ...steps] = node.$ref?.split("/") ?? [];
  return node.$ref ? steps.reduce((at, step) => at[step], description) : node;
}

const operations = Object.entries(description.paths).flatMap(([path, { parameters, ...methods }]) =>
  Object.entries(methods).map(([method, operation]) => {
    const url = [...(parameters ?? []), ...(operation.parameters ?? [])]
      .map(resolve)
      .filter((parameter) => parameter.required)
      .reduce(
        (text, { name, example, in: place }) =>
          place === "path" ? text.replace(`{${name}}`, example) : `${text}${name}=${example}&`,
        `${path.replace("{sha256}", sha256)}?`,
      );
    const content = operation.requestBody?.content;
    const file = content?.["font/sfnt"] ? font : content?.["application/zip"] ? bundle : picture;
    const example = content?.["application/json"]?.example;
    const json = path.includes("/feeds/") ? { ...example, url: meterUrl } : example;
    const body = content && (JSON.stringify(json) ?? content["text/plain"]?.example ?? file);
    return { ...operation, url, body, method: method.toUpperCase() };
  }),
);

const patchesAsPosts = operations
  .filter(({ method }) => method === "PATCH")
  .map((operation) => ({ ...operation, method: "POST" }));

/** Types and keys, which is where a description and its server drift apart. */
function assertShape(value, node, where) {
  const schema = resolve(node);
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const types = Number.isInteger(value) ? [type, "integer"] : [type];
  const allowed = [schema.type ?? type].flat();
  assert.ok(
    types.some((each) => allowed.includes(each)),
    `${where} is ${type}, not ${allowed}`,
  );
  if (schema.enum) assert.ok(schema.enum.includes(value), `${where} is ${value}`);
  if (type === "array") value.forEach((item) => assertShape(item, schema.items, `${where}[]`));
  if (type !== "object") return;
  for (const key of schema.required ?? []) assert.ok(key in value, `${where} lacks ${key}`);
  for (const [key, member] of Object.entries(value)) {
    const inner = schema.properties?.[key] ?? schema.additionalProperties ?? true;
    assert.ok(inner, `${where}.${key} is not described`);
    if (inner !== true) assertShape(member, inner, `${where}.${key}`);
  }
}

/** Gives the status, once the reply has been held against its description. */
async function call(server, { url, method, body, responses, operationId }, token) {
  const endless = ["getStream", "getVideo", "getEvents"].includes(operationId);
  const reply = await (endless ? open : ask)(server, url, { method, body, token });
  reply.close();
  const where = `${operationId}'s ${reply.status}`;
  assert.ok(responses[reply.status], `${where} is not described: ${reply.text}`);
  const { content, headers = {} } = resolve(responses[reply.status]);
  for (const name of Object.keys(headers)) {
    assert.ok(reply.headers[name.toLowerCase()], `${where} lacks ${name}`);
  }
  const type = reply.headers["content-type"]?.split(";")[0];
  assert.ok(content ? content[type] : !type, `${where} is ${type}`);
  const schema = content?.[type].schema;
  if (schema && !endless) assertShape(JSON.parse(reply.text), schema, where);
  return reply.status;
}

/** Brings about what the examples take for granted. */
async function furnish(server, { operationId, url, body }) {
  const layers = ["main", "spare"].map((id) => ({ id, effect: "galaxy", enabled: id === "main" }));
  await server.put("/show", { layers });
  if (url.includes("/images/")) await server.put("/images/poster", picture);
  if (url.includes("/sources/")) await server.put("/sources/door", { uri: "rtsp://door.example" });
  if (url.includes("/signals/")) await server.put("/signals/power", 1);
  if (url.includes("/feeds/")) await server.put("/feeds/power", { url: meterUrl });
  if (operationId === "renamePreset")
    await server.request("DELETE", `/presets/${JSON.parse(body).name}`);
  if (url.includes("/shaders/")) await server.put("/shaders/red.frag", "");
  if (url.includes("/fonts/")) await server.put("/fonts/headline", font);
  if (url.includes("/fleet")) await untilListed(server, "left", ({ thumbnail }) => thumbnail);
  if (url.includes("/assets/")) {
    await server.put("/images/poster", picture);
    await server.patch("/layers/spare", { effect: "picture", params: { image: "poster" } });
    await until(async () => (await server.request("GET", `/assets/${sha256}`)).status === 200);
  }
  if (/undo|redo/.test(url)) await server.delete("/layers/spare");
  if (url.includes("/redo")) await server.post("/undo");
  if (!/presets|playlist|schedule/.test(url)) return;
  await server.put("/presets/Evening", { layers });
  const entries = operationId === "deletePreset" ? [] : [{ preset: "Evening" }];
  for (const path of ["/playlist", "/playlists/Late"]) await server.put(path, { entries });
}

test("each route lets in just those whom its description names", async (t) => {
  const env = { ...jackServer(t).env, no_proxy: "*" };
  const broker = await startBroker(t);
  const args = ["--fps", 10, "--mqtt", broker.url, "--name", "left", "--mqtt-thumbnails"];
  const server = await serve(t, { token: ownerToken, size: [32, 18], args, env });
  // One call from a follower makes it a leader, which has files to give.
  await untilListed(server, "left");
  await broker.publish("vitrine/right/ping/left", { boot: "1", sent: 0 });
  await server.patch("/output", { paused: true });
  const guestToken = await tokenOf(server.data, "--guest");
  await server.put("/guests", { controls: [{ effect: "galaxy", param: "arms" }] });
  const verdict = async (operation, token) => {
    const status = await call(server, operation, token);
    return `${operation.operationId}: ${status < 300 ? "done" : status}`;
  };

  for (const [caller, token, refusals] of [
    ["with no token", undefined, { guest: 401, follower: 401, owner: 401 }],
    ["with a wrong token", `${ownerToken}x`, { guest: 401, follower: 401, owner: 401 }],
    ["as a guest", guestToken, { follower: 403, owner: 403 }],
    ["as the owner", ownerToken, {}],
  ]) {
    await t.test(caller, async () => {
      for (const operation of [...operations, ...patchesAsPosts]) {
        if (token === ownerToken) await furnish(server, operation);
        const expected = refusals[operation["x-audience"]] ?? "done";
        assert.equal(await verdict(operation, token), `${operation.operationId}: ${expected}`);
      }
    });
  }
  assert.deepEqual(await server.get("/openapi.json"), description);
});

test("no route is open to strangers or guests but those that are meant to be", () => {
  const openTo = (audience) =>
    operations.filter((each) => each["x-audience"] === audience).map((each) => each.operationId);
  assert.deepEqual(openTo("anyone"), ["getHealth"]);
  assert.deepEqual(openTo("follower"), ["getAsset"]);
  assert.deepEqual(openTo("guest").sort(), [
    ...["changeLayer", "getAccess", "getEvents", "getGuests", "getJpeg", "getShow", "getStatus"],
    ...["getStream", "pick", "point"],
  ]);
});
