import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { encodePng } from "../support/picture.mjs";
import { serveProbe } from "../support/probe.mjs";
import { run, until } from "../support/program.mjs";
import { filesIn, volatileDisk } from "./disk.mjs";

// Files still being written, and thumbnails, which no reply waits for.
const unpromised = /(^|\/)\.|presets\/.*\.jpg$/;

const picture = (red) => encodePng(4, 4, () => [red, 0, 0]);
const preset = (level) => ({ layers: [{ id: "main", effect: "probe", params: { level } }] });

function sixFaces(red) {
  const form = new FormData();
  for (const face of ["px", "nx", "py", "ny", "pz", "nz"]) {
    form.append(face, new Blob([picture(red)]), `${face}.png`);
  }
  return form;
}

test("a power cut", async (t) => {
  const disk = volatileDisk();
  const server = await serveProbe(t, {
    data: join(disk.folder, "data"),
    env: disk.env,
    args: ["--effect", "probe"],
  });
  const present = () => filesIn(disk.folder, unpromised);
  const surviving = () => filesIn(disk.afterPowerCut(), unpromised);

  await t.test("leaves the show, which comes back the same", async (s) => {
    await server.set({ color: [0, 0.4, 1], rotation: [1, 2, 3, 4], note: "é\n" });
    await server.post("/layers", { effect: "other", opacity: 0.25, blend: "screen" });
    await server.patch("/output", { brightness: 0.75 });
    const saved = () => /"brightness": 0.75/.test(surviving()["data/show.json"]);
    await until(saved, "the show to reach the disk", 10_000);

    const next = await serveProbe(s, { data: join(disk.afterPowerCut(), "data") });
    assert.deepEqual((await next.get("/show")).layers, (await server.get("/show")).layers);
    await next.assertColor(await server.color());
  });

  for (const [what, method, path, body] of [
    ["the first image", "put", "/images/logo", picture(1)],
    ["an image replaced", "put", "/images/logo", picture(2)],
    ["an environment of six files", "put", "/images/room", sixFaces(3)],
    ["an environment replaced", "put", "/images/room", sixFaces(4)],
    ["an environment deleted", "delete", "/images/room"],
    ["an image deleted", "delete", "/images/logo"],
    ["the first preset", "put", "/presets/one", preset(0.1)],
    ["a preset replaced", "put", "/presets/one", preset(0.2)],
    ["the playlist", "put", "/playlist", { entries: [{ preset: "one" }] }],
    ["a preset renamed", "patch", "/presets/one", { name: "two" }],
    ["the playlist emptied", "put", "/playlist", { entries: [] }],
    ["a preset deleted", "delete", "/presets/two"],
    ["the guests' rights", "put", "/guests", { controls: [{ effect: "probe", param: "level" }] }],
    ["the schedule", "put", "/schedule", { rules: [] }],
  ]) {
    await t.test(`just after the reply leaves ${what}`, async () => {
      const before = present();
      await server[method](path, body);
      assert.deepEqual(surviving(), present());
      assert.notDeepEqual(present(), before);
    });
  }

  // A name may reach the disk at any time before its folder's sync, and so ahead of its bytes.
  await t.test("in mid-save leaves no half file, as each is synced before it is named", () => {
    const names = disk.syncedNames();
    assert.ok(names.length > 0);
    assert.deepEqual(
      names.filter((name) => !name.startsWith(".")),
      [],
    );
  });
});

test("a power cut leaves a new token, and the folders that were made for it", async () => {
  const disk = volatileDisk();
  const { stdout } = await run(["token", "--data", join(disk.folder, "share/data")], disk);
  assert.deepEqual(filesIn(disk.afterPowerCut(), unpromised), {
    "share/data/tokens/owner": String(stdout),
  });
});
