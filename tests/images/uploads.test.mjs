import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { assertNear, decodePng } from "../support/picture.mjs";
import { scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import {
  assertQuarters,
  axes,
  bareLens,
  bareView,
  convert,
  quartered,
  quarters,
  scene,
  size,
  writeFaces,
} from "./files.mjs";

const folder = scratch();
const faces = writeFaces(folder).map((path) => readFileSync(path));

const upload = (server, name, body) =>
  server.request("PUT", `/images/${encodeURIComponent(name)}`, body);

/** Sends [field, file name, bytes] as a browser sends a form. */
function uploadFaces(server, name, parts) {
  const form = new FormData();
  for (const [field, file, bytes] of parts) form.append(field, new Blob([bytes]), file);
  return upload(server, name, form);
}

const byField = axes.map((axis, i) => [axis, "image.png", faces[i]]);

const showImage = (server, image) =>
  server.patch("/layers/main", { effect: "glass-lens", params: { ...bareLens, image } });

const uploaded = async (server) => (await server.get("/images")).filter((image) => !image.builtin);

function assertRefused(reply, status, reason) {
  assert.equal(reply.status, status);
  assert.match(reply.json.detail, reason);
}

/** At a field of view of 90 degrees, a corner looks past the letter and toward another wall. */
async function assertSceneShown(server, environment) {
  const params = { ...bareView, fov: 90, environment };
  await server.patch("/layers/main", { effect: "refraction", params });
  const picture = await server.screenshot();
  assertNear(picture.at(0, 0).slice(0, 3), scene(-1.5, 1, -1), 4, "top left");
  assertNear(picture.at(95, 63).slice(0, 3), scene(1.5, -1, -1), 4, "bottom right");
}

test("uploads", async (t) => {
  const server = await serve(t, { size, args: ["--effect", "glass-lens"] });

  await t.test("an upload is listed, kept as it came, and shown", async () => {
    const { status, json } = await upload(server, "poster", quartered());
    assert.equal(status, 201);
    assert.deepEqual([json.width, json.height, json.usable_as], [96, 64, ["image"]]);
    assert.deepEqual(await uploaded(server), [json]);
    assert.deepEqual((await server.request("GET", "/images/poster")).bytes, quartered());
    await showImage(server, "poster");
    assertQuarters(await server.screenshot(), quarters, 1, "poster");
  });

  await t.test("a refused upload leaves the old picture", async () => {
    assertRefused(await upload(server, "poster", quartered().subarray(0, 80)), 422, /truncated/);
    assertRefused(await upload(server, "poster", convert("rose:", "PSD:-")), 422, /Photoshop/);
    assertRefused(await uploadFaces(server, "poster", byField.slice(1)), 422, /missing: px/);
    assertQuarters(await server.screenshot(), quarters, 1, "poster");
    assert.deepEqual(readdirSync(`${server.data}/images`), ["poster"]);
  });

  await t.test("replacing an image changes the display and the thumbnail", async () => {
    const reversed = [...quarters].reverse();
    await server.request("GET", "/images/poster/thumbnail.jpg");
    assert.equal((await upload(server, "poster", quartered(reversed))).status, 200);
    assertQuarters(await server.screenshot(), reversed, 1, "display");
    const { bytes } = await server.request("GET", "/images/poster/thumbnail.jpg");
    writeFileSync(`${folder}/thumbnail.jpg`, bytes);
    const thumbnail = decodePng(convert(`${folder}/thumbnail.jpg`, "-resize", "96x64!", "PNG:-"));
    assertQuarters(thumbnail, reversed, 4, "thumbnail");
  });

  await t.test("an image in use is neither deleted nor replaced by what cannot serve", async () => {
    assertRefused(await server.request("DELETE", "/images/poster"), 409, /main/);
    assertRefused(await uploadFaces(server, "poster", byField), 409, /main/);
    await showImage(server, "tiles");
    assert.equal((await server.request("DELETE", "/images/poster")).status, 204);
    assert.equal((await server.request("GET", "/images/poster")).status, 404);
  });

  await t.test("six faces are known by their fields, or else by their file names", async () => {
    const words = ["Right", "Left", "Top", "Bottom", "Front", "Back"];
    const byFile = words.map((word, i) => ["files", `Hall ${word}.PNG`, faces[i]]).reverse();
    for (const [name, parts] of Object.entries({ byField, byFile })) {
      const { json } = await uploadFaces(server, name, parts);
      assert.deepEqual(json.usable_as, ["environment"]);
      await assertSceneShown(server, name);
    }
  });

  await t.test("faces come back as a form, without the files that lie beside them", async () => {
    const beside = `${server.data}/images/byField`;
    for (const stray of ["desktop.ini", "COPYRIGHT", "px.png.meta", "._px.png"]) {
      writeFileSync(`${beside}/${stray}`, "not a face");
    }
    writeFileSync(`${beside}/sunny.png`, quartered());
    mkdirSync(`${beside}/backup`);
    const parts = [...(await (await fetch(`${server.api}/images/byField`)).formData())];
    assert.deepEqual(parts.map(([field]) => field).sort(), [...axes].sort());
    for (const [field, file] of parts) {
      assert.deepEqual(Buffer.from(await file.arrayBuffer()), faces[axes.indexOf(field)]);
    }
  });

  await t.test("an image of the wrong kind is refused as a value", async () => {
    const patch = (effect, params) => server.request("PATCH", "/layers/main", { effect, params });
    assertRefused(await patch("glass-lens", { image: "byField" }), 422, /byField/);
    assertRefused(await patch("refraction", { environment: "tiles" }), 422, /tiles/);
    assertRefused(await patch("glass-lens", { image: `${folder}/1.png` }), 422, /image/);
  });

  await t.test("a photograph of 4:3 gets a warning, and a cross gets none", async () => {
    const photo = convert("rose:", "-resize", "256x192!", "JPEG:-");
    assert.match((await upload(server, "photo", photo)).json.warning, /cross/);
    const corners = ["0,0 63,63", "128,0 255,63", "0,128 63,191", "128,128 255,191"];
    const blanks = corners.flatMap((corner) => ["-draw", `rectangle ${corner}`]);
    const cross = convert("rose:", "-resize", "256x192!", "-fill", "white", ...blanks, "JPEG:-");
    const { json } = await upload(server, "photo", cross);
    assert.deepEqual([json.warning, json.usable_as], [null, ["image", "environment"]]);
    await server.delete("/images/photo");
  });

  await t.test("an original is served so that no script in it runs", async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script/></svg>`;
    await upload(server, "logo", svg);
    const { headers } = await server.request("GET", "/images/logo");
    assert.equal(headers.get("content-type"), "image/svg+xml");
    assert.equal(headers.get("content-security-policy"), "sandbox");
    await server.delete("/images/logo");
  });

  await t.test("an odd name works on every route", async () => {
    for (const name of ["Été 50% + <b>&?#", "夜", "thumbnail.jpg", "%41"]) {
      const path = `/images/${encodeURIComponent(name)}`;
      assert.equal((await upload(server, name, quartered())).json.name, name);
      assert.equal((await server.request("GET", `${path}/thumbnail.jpg`)).status, 200);
      await showImage(server, name);
      assertQuarters(await server.screenshot(), quarters, 1, name);
      await showImage(server, "tiles");
      assert.equal((await server.request("DELETE", path)).status, 204);
    }
  });

  await t.test("built-in names, live names and paths cannot be uploaded to", async () => {
    assertRefused(await upload(server, "tiles", quartered()), 409, /built.in/);
    assertRefused(await server.request("DELETE", "/images/axes"), 409, /built.in/);
    assertRefused(await upload(server, "@below", quartered()), 422, /live/);
    assertRefused(await upload(server, "../x", quartered()), 422, /slash/);
  });

  await t.test(
    "after a power cut the uploads are there, with those copied in by hand",
    async (t) => {
      await server.stop("SIGKILL");
      writeFileSync(`${server.data}/images/Copied.PNG`, quartered());
      writeFileSync(`${server.data}/images/Thumbs.db`, "not a picture");
      mkdirSync(`${server.data}/images/empty`);
      const again = await serve(t, { size, data: server.data });
      const usable = (await uploaded(again)).filter((image) => image.usable_as.length > 0);
      assert.deepEqual(
        usable.map((image) => image.name),
        ["byField", "byFile", "Copied.PNG"],
      );
      await assertSceneShown(again, "byField");
    },
  );
});
