import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decodePng } from "../support/picture.mjs";
import { execute, run, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { listen } from "../support/streams.mjs";
import { assertShows } from "./ink.mjs";

async function installed(pattern) {
  return fs.readFileSync(String((await execute("fc-match", ["-f", "%{file}", pattern])).stdout));
}

const serif = await installed("DejaVu Serif");
const mono = await installed("DejaVu Sans Mono:bold");
/** The same letters, in a family that no machine has installed. */
const renamed = (font) => {
  const wide = (word) => [...word].join("\0");
  const bytes = font.toString("latin1").replaceAll("DejaVu", "Zebras");
  return Buffer.from(bytes.replaceAll(wide("DejaVu"), wide("Zebras")), "latin1");
};

const text = "Hamburg 123";
const params = { text, size: 0.25, shadow: 0 };
const assertSetIn = async (server, font) => assertShows(await server.screenshot(), text, font, 30);
const uploaded = async (server) => (await server.get("/fonts")).filter((font) => !font.installed);

async function serveFont(t, font, options) {
  const server = await serve(t, { size: [320, 120], ...options });
  await server.patch("/output", { paused: true });
  await server.patch("/layers/main", { effect: "text", params: { ...params, font } });
  return server;
}

test("an upload, its replacement and its deletion each reach a paused display", async (t) => {
  const server = await serveFont(t, "Café, 12");
  await assertSetIn(server, "sans-serif");
  assert.equal((await server.request("PUT", "/fonts/Café, 12", renamed(serif))).status, 201);
  await assertSetIn(server, "DejaVu Serif");
  assert.equal((await server.request("PUT", "/fonts/Café, 12", renamed(mono))).status, 200);
  await assertSetIn(server, "DejaVu Sans Mono Bold");
  await server.delete("/fonts/Café, 12");
  await assertSetIn(server, "sans-serif");
  assert.equal((await server.request("GET", "/fonts/Café, 12")).status, 404);
  assert.equal((await server.request("DELETE", "/fonts/Café, 12")).status, 404);
});

test("an upload is found in another letter case", async (t) => {
  const server = await serveFont(t, "BRAND");
  await server.put("/fonts/Brand", renamed(serif));
  await assertSetIn(server, "DejaVu Serif");
});

test("an upload is found by its family, after a restart and by vitrine render", async (t) => {
  const home = scratch();
  const data = join(home, "vitrine");
  const first = await serveFont(t, "Zebras Serif", { data });
  await first.put("/fonts/brand", renamed(serif));
  await assertSetIn(first, "DejaVu Serif");
  await first.stop();
  await assertSetIn(await serve(t, { data, size: [320, 120] }), "DejaVu Serif");

  const file = join(home, "text.png");
  const set = Object.entries({ ...params, font: "brand" }).flatMap((s) => ["--set", s.join("=")]);
  const env = { XDG_DATA_HOME: home };
  await run(["render", "text", "-o", file, "--size", "320x120", ...set], { env });
  await assertShows(decodePng(fs.readFileSync(file)), text, "DejaVu Serif", 30);
});

test("lists uploads and the families that fc-list has, and gives a file back", async (t) => {
  const server = await serve(t);
  const form = new FormData();
  form.set("file", new Blob([renamed(mono)]), "mono.ttf");
  const names = { name: "brand", family: "Zebras Sans Mono", style: "Bold" };
  const entry = { ...names, installed: false, bytes: mono.length, error: null };
  assert.deepEqual(await server.put("/fonts/brand", form), entry);
  assert.ok((await server.request("GET", "/fonts/brand")).bytes.equals(renamed(mono)));

  const [first, ...rest] = await server.get("/fonts");
  assert.deepEqual(first, entry);
  const { stdout } = await execute("fc-list", ["-f", "%{fontformat}:%{family[0]}\n"]);
  const families = new Set(String(stdout).match(/(?<=^(TrueType|CFF):).*/gm));
  assert.deepEqual(rest.map((font) => font.name).sort(), [...families].sort());
  assert.doesNotMatch(fs.readFileSync(`/proc/${server.pid}/maps`, "utf8"), /freetype|fontconfig/);
});

test("a damaged font is refused with the cause, and the old one stays", async (t) => {
  const server = await serveFont(t, "brand");
  await server.put("/fonts/brand", serif);
  const spoiled = (table, byte) => {
    const record = mono.indexOf(table);
    const [start, length] = [8, 12].map((at) => mono.readUInt32BE(record + at));
    return Buffer.from(mono).fill(byte, start, start + length);
  };
  for (const [bytes, cause] of [
    ["", /not a TrueType or OpenType font/],
    ["<svg/>", /not a TrueType or OpenType font/],
    ["wOF2 and so on", /WOFF/],
    [mono.subarray(0, 10), /cut short/],
    [mono.subarray(0, mono.length - 100), /cut short/],
    [spoiled("head", 0), /tables cannot be read/],
    [spoiled("glyf", 0x7f), /glyph \d+ cannot be read/],
  ]) {
    const { status, json } = await server.request("PUT", "/fonts/brand", bytes);
    assert.equal(status, 422, cause.source);
    assert.match(json.detail, cause);
  }
  assert.deepEqual(fs.readdirSync(join(server.data, "fonts")), ["brand"]);
  await assertSetIn(server, "DejaVu Serif");
});

test("refuses a name that is no file's, and a font past the limits", async (t) => {
  const server = await serve(t);
  const put = async (name, bytes) => (await server.request("PUT", `/fonts/${name}`, bytes)).status;
  assert.equal(await put(".hidden", serif), 422);
  assert.equal(await put("large", Buffer.alloc((32 << 20) + 1)), 413);
  assert.equal(await put("0", serif), 201);
  for (let i = 1; i < 64; i++) fs.writeFileSync(join(server.data, "fonts", `${i}`), "");
  assert.deepEqual([await put("more", serif), await put("0", mono)], [409, 200]);
});

test("files copied in are announced and shown, or listed with their fault", async (t) => {
  const server = await serveFont(t, "copied.ttf");
  const events = listen(t, server);
  fs.mkdirSync(join(server.data, "fonts"));
  fs.writeFileSync(join(server.data, "fonts/broken.ttf"), serif.subarray(0, 5000));
  fs.writeFileSync(join(server.data, "fonts/copied.ttf"), mono);
  const { data } = await until(
    () => events.all.find(({ name, data }) => name === "fonts" && data[1]?.error === null),
    "the event",
  );
  assert.deepEqual(data, await uploaded(server));
  assert.match(data[0].error, /cut short/);
  await assertSetIn(server, "DejaVu Sans Mono Bold");
});
