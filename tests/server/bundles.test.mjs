import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, copyFileSync, existsSync } from "node:fs";
import { readFileSync, statSync, truncateSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { axes } from "../images/files.mjs";
import { clip } from "../media/clips.mjs";
import { assertNear } from "../support/picture.mjs";
import { assertProblem, variant } from "../support/probe.mjs";
import { execute, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { filesIn, flat, folderOf, importing, plain } from "./bundle_files.mjs";
import { presetOf, showing, unzipped, zipOf } from "./bundle_files.mjs";

const font = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf");
const red = flat([200, 0, 0]);
const green = flat([0, 200, 0]);
const serveFiles = (t, files = {}) =>
  serve(t, { data: folderOf(files), args: ["--effect", "picture"], size: [64, 32] });
const bundleOf = async (server, name) =>
  (await server.request("GET", `/presets/${name}/bundle.zip`)).bytes;
const send = (server, zip, name = "New") =>
  server.request("PUT", `/presets/${name}/bundle.zip`, zip);
const missingOf = ({ missing }) => missing.map(({ kind, name }) => `${kind} ${name}`);
const stored = (server) =>
  filesIn(server.data).filter((name) => /^(images|fonts|shaders|presets)\/|^\.vitrine/.test(name));

test("a preset moves to another machine with all that it shows", async (t) => {
  const film = readFileSync(clip("film.mp4", { seconds: 0.2 }));
  const [home, away] = await Promise.all([
    serveFiles(t, {
      "images/café \\ logo": red,
      "images/unused": green,
      "images/film": film,
      ...Object.fromEntries(axes.map((axis) => [`images/room/${axis}.png`, green])),
      "fonts/headline": font,
      "fonts/spare": font,
      "effects/tinted.fs": plain(
        "0.0, GREEN, blue",
        '#include "parts/green.glsl"\nvarying float blue;',
      ),
      "effects/tinted.vs": `#include <../common/blue.glsl>
        varying float blue;
        void main() { isf_vertShaderInit(); blue = BLUE; }`,
      "effects/parts/green.glsl": '#include "../../common/deep/level.glsl"\n#define GREEN LEVEL',
      "common/deep/level.glsl": "#define LEVEL 0.4",
      "common/blue.glsl": "#define BLUE 0.8",
      "effects/tiled.fs": importing('"IMPORTED": {"tile": "../art/tile.png"}'),
      "art/tile.png": flat([10, 20, 30]),
    }),
    serveFiles(t),
  ]);
  const third = (i) => ({ rect: [i / 3, 0, 1 / 3, 1] });
  const layers = presetOf(
    showing("film", { enabled: false }),
    { effect: "refraction", params: { environment: "room" }, enabled: false },
    { effect: "text", params: { font: "headline Bold" }, enabled: false },
    showing("café \\ logo", third(0)),
    { effect: "tinted", ...third(1) },
    { effect: "tiled", ...third(2) },
  );
  await home.put("/show", layers);
  await home.put("/presets/Foyer");
  const zip = await bundleOf(home, "Foyer");
  const files = unzipped(zip);

  await t.test("the bundle holds that and no more", async () => {
    assert.deepEqual(Object.keys(files), [
      ...["fonts/headline", "images/café \\ logo", "images/film"],
      ...axes.map((axis) => `images/room/${axis}.png`).sort(),
      ...["preset.json", "shaders/parts/green.glsl", "shaders/tiled.files/tile.png"],
      ...["shaders/tiled.fs", "shaders/tinted.files/blue.glsl"],
      ...["shaders/tinted.files/deep/level.glsl", "shaders/tinted.fs", "shaders/tinted.vs"],
      "thumbnail.jpg",
    ]);
    assert.deepEqual([files["images/film"], files["fonts/headline"]], [film, font]);
    assert.deepEqual(JSON.parse(files["preset.json"]), await home.get("/presets/Foyer"));
    assertProblem(await home.request("GET", "/presets/None/bundle.zip"), 404, /no preset "None"/);
  });

  await t.test("it can be recalled as soon as it is imported", async () => {
    const reply = await send(away, zip);
    assert.deepEqual([reply.status, reply.json.missing], [201, []], `${reply.bytes}`);
    assert.deepEqual((await away.post("/presets/New/recall")).skipped, []);
    const picture = await away.screenshot();
    assertNear(picture.at(10, 16), [200, 0, 0], 1);
    assertNear(picture.at(32, 16), [0, 102, 204], 1);
    assertNear(picture.at(54, 16), [10, 20, 30], 1);
    const thumbnail = await away.request("GET", "/presets/New/thumbnail.jpg");
    assert.deepEqual(thumbnail.bytes, files["thumbnail.jpg"]);
    assert.deepEqual(unzipped(await bundleOf(away, "New")), files);
  });

  await t.test("the same files again are no conflict, at home either", async () => {
    assert.equal((await send(away, zip)).status, 200);
    assert.equal((await send(home, zip)).status, 201);
    assert.ok(!existsSync(join(home.data, "shaders/tinted.fs")));
  });

  await t.test("a different file of the same name is one, and nothing changes", async () => {
    const before = stored(away);
    for (const [server, name, content, named] of [
      [away, "images/film", Buffer.from(film).fill(1, film.length - 1), /image "film"/],
      [away, "images/room/nz.png", red, /image "room"/],
      [away, "images/tiles", red, /image "tiles"/],
      [away, "fonts/headline", Buffer.concat([font, red]), /font "headline"/],
      [away, "shaders/parts/green.glsl", "#define GREEN 1.0", /file "parts\/green.glsl"/],
      [away, "shaders/galaxy.fs", plain("vec3(1.0)"), /effect "galaxy"/],
      [home, "shaders/tinted.files/blue.glsl", "#define BLUE 0.1", /effect "tinted"/],
    ]) {
      const changed = zipOf({ ...files, "images/another": red, [name]: content });
      assertProblem(await send(server, changed, "Other"), 409, named);
    }
    assert.deepEqual(stored(away), before);
  });
});

test("an import", async (t) => {
  const server = await serveFiles(t);
  const good = {
    "preset.json": presetOf(showing("a"), { effect: "mine" }),
    "images/a": red,
    "fonts/a": font,
    "shaders/mine.fs": plain("vec3(1.0)"),
  };
  async function assertRefused(zip, status, pattern) {
    assertProblem(await send(server, zip), status, pattern);
    assert.deepEqual(stored(server), []);
  }

  await t.test("is refused whole for one bad file", async () => {
    for (const [name, content, pattern] of [
      ["images/z", red.subarray(0, 40), /"images\/z" in the bundle/],
      ["images/z/px.png", red, /"images\/z" in the bundle.*face/],
      ["images/@below", red, /cannot be the name of an image/],
      ["fonts/z", "no font", /"fonts\/z" in the bundle/],
      ["thumbnail.jpg", "<svg/>", /not a JPEG/],
      ["preset.json", '{"layers": 3}', /"preset.json" in the bundle.*layers/],
      ["shaders/mine.fs", '/*{"INPUTS": [}*/', /shaders\/mine.fs:1/],
      ["shaders/probe.so", variant("probe"), /is a plugin/],
      ["shaders/mine.fs", plain("vec3(1.0)", '#include "../../token"'), /nothing outside/],
    ]) {
      await assertRefused(zipOf({ ...good, [name]: content }), 422, pattern);
    }
  });

  await t.test("that must be new does not replace a preset saved during its upload", async () => {
    const zip = zipOf(good);
    const headers = { "if-none-match": "*", "content-length": zip.length };
    const upload = request(`${server.api}/presets/New/bundle.zip`, { method: "PUT", headers });
    upload.write(zip.subarray(0, 100));
    await until(() => stored(server).length > 0, "the upload to begin");
    await server.put("/presets/New", presetOf({ effect: "galaxy" }));
    const [reply] = await once(upload.end(zip.subarray(100)), "response");
    assert.equal(reply.resume().statusCode, 412);
    assert.equal((await server.get("/presets/New")).layers[0].effect, "galaxy");
    await server.delete("/presets/New");
    assert.deepEqual(stored(server), []);
  });

  await t.test("is refused for an entry that leads outside, or comes twice", async () => {
    for (const name of ["../x", "shaders/../effects/x.fs", "images\\..\\..\\x", `${scratch()}/x`]) {
      await assertRefused(zipOf({ ...good, [name]: "x" }), 422, /place outside/);
    }
    await assertRefused(zipOf({ ...good, "images/b": { link: "../token" } }), 422, /is a link/);
    await assertRefused(zipOf([...Object.entries(good), ["images/a", green]]), 422, /twice/);
    await assertRefused(zipOf({ ...good, "images/a/px.png": green }), 422, /twice/);
  });

  await t.test("is refused if it is no bundle, is damaged or unpacks to too much", async () => {
    const zip = zipOf(good);
    await assertRefused("{}", 422, /not a zip file/);
    await assertRefused(undefined, 422, /not a zip file|no preset.json/);
    await assertRefused(zip.subarray(0, zip.length - 30), 422, /not all of one/);
    await assertRefused(zipOf({ "images/a": red }), 422, /no preset.json/);
    await assertRefused(zipOf({ "a/preset.json": "", "b/preset.json": "" }), 422, /several/);
    // In the central directory, an entry's CRC is 30 bytes before its name, and its size 22.
    const patched = (offset, number) => {
      const copy = Buffer.from(zip);
      copy.writeUInt32LE(number, zip.lastIndexOf("images/a") - offset);
      return copy;
    };
    await assertRefused(patched(30, 1), 422, /damaged/);
    await assertRefused(patched(22, 10), 422, /damaged/);
    await assertRefused(patched(22, 2 ** 31), 413, /may unpack to/);
    await assertRefused(zipOf({ ...good, "fonts/b": { zeros: 2 ** 25 + 1 } }), 413, /32 MiB/);
    const many = Array.from({ length: 4097 }, (_, i) => [`${i}`, ""]);
    await assertRefused(zipOf(many), 413, /4097 entries/);
  });

  await t.test("opens what a person unpacked and zipped again", async () => {
    const renamed = (rename) => Object.entries(good).map(([name, file]) => [rename(name), file]);
    const litter = ["__MACOSX/Foyer/._preset.json", "Foyer/images/.DS_Store", "Foyer/notes.txt"];
    for (const entries of [
      [
        ...renamed((name) => `Foyer/${name}`),
        ["Foyer/images/", ""],
        ...litter.map((n) => [n, "x"]),
      ],
      [...renamed((name) => `Foyer/${name}`.replaceAll("/", "\\")), ["Foyer\\images\\", ""]],
      [...renamed((name) => `./${name}`), ["images/Thumbs.db", "x"]],
    ]) {
      assert.deepEqual((await server.put("/presets/New/bundle.zip", zipOf(entries))).missing, []);
      assert.deepEqual(stored(server), [
        ...["fonts/a", "images/a", "presets/New.json", "shaders/mine.fs"],
      ]);
    }
  });

  await t.test("finds names whose accents macOS has taken apart", async () => {
    const names = ["Grüße.png".normalize("NFC"), "été.png".normalize("NFD")];
    const zip = zipOf([
      ["preset.json", presetOf(...names.map((name) => showing(name)))],
      ...names.map((name) => [`images/${name.normalize("NFD")}`, red]),
    ]);
    assert.deepEqual((await server.put("/presets/Accents/bundle.zip", zip)).missing, []);
  });

  await t.test("of a plain preset says what is missing", async () => {
    const preset = presetOf(
      ...["a", "tiles", "@below", "lost", "@source/door"].map((image) => showing(image)),
      ...["a Bold", "DejaVu Sans", "Lost Sans"].map((font) => ({
        effect: "text",
        params: { font },
      })),
      { effect: "gone" },
    );
    assert.deepEqual(missingOf(await server.put("/presets/Plain", preset)), [
      ...["effect gone", "source door", "image lost", "font Lost Sans"],
    ]);
  });

  await t.test("names a shader that does not compile here", async () => {
    const zip = zipOf({
      "preset.json": presetOf({ effect: "bad" }),
      "shaders/bad.fs": plain("no"),
    });
    const { missing } = await server.put("/presets/Bad/bundle.zip", zip);
    assert.match(missing[0].detail, /"bad" cannot be shown.*bad.fs:3/s);
  });
});

test("a plugin and a live source stay behind, and the import names them", async (t) => {
  const [home, away] = await Promise.all([
    serveFiles(t, { "effects/probe.so": variant("probe") }),
    serveFiles(t),
  ]);
  await home.put("/sources/door", { uri: "rtsp://door.example", password: "open sesame" });
  const preset = presetOf({ effect: "probe" }, showing("@source/door"));
  assert.deepEqual((await home.put("/presets/Door", preset)).missing, []);
  const zip = await bundleOf(home, "Door");
  const files = unzipped(zip);
  assert.deepEqual(Object.keys(files), ["preset.json"]);
  assert.doesNotMatch(`${files["preset.json"]}`, /sesame|door.example/);
  assert.deepEqual(missingOf((await send(away, zip)).json), ["effect probe", "source door"]);
});

test("a large video passes through neither server's memory", async (t) => {
  const [home, away] = await Promise.all([serveFiles(t, { "images/film": "" }), serveFiles(t)]);
  const film = join(home.data, "images/film");
  const padding = 200 * 2 ** 20;
  copyFileSync(clip("film.mp4", { seconds: 0.2 }), film);
  const freeBox = Buffer.from("....free");
  freeBox.writeUInt32BE(8 + padding);
  appendFileSync(film, freeBox);
  truncateSync(film, statSync(film).size + padding);
  await home.put("/presets/Film", presetOf(showing("film")));

  const peak = ({ pid }) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`))[1] / 1024;
  const before = [home, away].map(peak);
  const zip = join(scratch(), "film.zip");
  await execute("curl", ["-o", zip, `${home.api}/presets/Film/bundle.zip`]);
  const { stdout } = await execute("curl", ["-T", zip, `${away.api}/presets/Film/bundle.zip`]);
  assert.deepEqual(JSON.parse(stdout).missing, [], `${stdout}`);
  assert.equal((await execute("cmp", [film, join(away.data, "images/film")])).status, 0);
  assertNear([home, away].map(peak), before, 40, "the most megabytes used");
});

test("files in shaders/ reach nothing outside it, as those in effects/ may", async (t) => {
  const data = folderOf({ "level.glsl": "#define LEVEL 0.4", "tile.png": red });
  const reaching = {
    include: plain("vec3(LEVEL)", '#include "../level.glsl"'),
    absolute: plain("vec3(LEVEL)", `#include "${data}/level.glsl"`),
    backslash: plain("vec3(LEVEL)", '#include "..\\level.glsl"'),
    nested: plain("vec3(LEVEL)", '#include "parts/inner.h"'),
    path: importing('"IMPORTED": {"tile": {"PATH": "../tile.png"}}'),
    bare: importing('"IMPORTED": {"tile": "../tile.png"}'),
    escaped: importing('"IMP\\u004fRTED": {"tile": "../tile.png"}'),
    vertex: plain("vec3(1.0)"),
  };
  for (const folder of ["shaders", "effects"]) {
    const shaders = Object.entries(reaching).map(([id, text]) => [`${folder}-${id}.fs`, text]);
    const files = {
      ...Object.fromEntries(shaders),
      [`${folder}-vertex.vs`]: '#include "../level.glsl"\nvoid main() { isf_vertShaderInit(); }',
      "parts/inner.h": '#include "../../level.glsl"',
    };
    folderOf(files, join(data, folder));
  }
  folderOf({ "shaders/probe.so": variant("probe") }, data);
  const server = await serve(t, { data, args: ["--effect", "picture"] });
  for (const id of Object.keys(reaching)) {
    assert.equal((await server.post(`/effects/effects-${id}/reload`)).status, "ready", id);
    const confined = await server.get(`/effects/shaders-${id}`);
    assert.match(`${confined.status}: ${confined.error}`, /^failed: .*nothing outside/, id);
  }
  assert.match((await server.get("/effects/probe")).error, /for shaders only/);
});
