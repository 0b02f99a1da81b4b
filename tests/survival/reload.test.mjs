import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isNear } from "../support/picture.mjs";
import { saveByRename, serveProbe, variant } from "../support/probe.mjs";
import { usage, rendererPid } from "../support/processes.mjs";
import { build, root, run, scratch, until } from "../support/program.mjs";

const testEffect = (name) => readFileSync(join(build, "test-effects", name, `${name}.so`));

test("hot reload", async (t) => {
  const server = await serveProbe(t, { args: ["--fps", 200] });
  const path = join(server.folder, "probe.so");
  await server.set({ shows: "build", count: 8 });

  await t.test("red rebuilt to green in place shows green, with no black between", async () => {
    writeFileSync(path, variant("probe", { COLOR: "00ff00", EXTRA: "1" }));
    await until(async () => {
      const color = await server.color();
      assert.ok(isNear(color[0] + color[1], 255, 0), `${color} is neither red nor green`);
      return color[1] === 255;
    }, "green");
    const { count, extra } = await server.params();
    assert.deepEqual([count, extra], [8, 0]);
  });

  await t.test("a broken build leaves the last good one running, and tells why", async () => {
    for (const [bytes, reason] of [
      [variant("probe").subarray(0, 5000), /cut short/],
      [variant("rogue", { ID: "abort-in-create" }), /SIGABRT.*create/],
    ]) {
      saveByRename(server.folder, "probe.so", bytes);
      const effect = await server.untilEffect("probe", ({ error }) => reason.test(error));
      assert.equal(effect.status, "ready");
      await server.assertColor([0, 255, 0]);
    }
    assert.equal((await server.get("/status")).renderer.restarts, 0);
    process.kill(await rendererPid(server), "SIGKILL");
    await until(async () => (await server.get("/status")).renderer.restarts === 1, "a restart");
    await server.assertColor([0, 255, 0], "the last good build, in a new renderer");
  });

  await t.test("200 reloads leave descriptors and mapped files as they were", async () => {
    const rebuild = async (serial) => {
      saveByRename(
        server.folder,
        "probe.so",
        variant("probe", { COLOR: serial.toString(16).padStart(6, "0") }),
      );
      await server.untilColor([0, 0, serial]);
      await until(async () => (await server.color())[2] === serial, `build ${serial}`);
    };
    await rebuild(1);
    const { pid } = (await server.get("/status")).renderer;
    const before = usage(pid);
    for (let serial = 2; serial <= 201; serial++) await rebuild(serial);
    const after = usage(pid);
    assert.deepEqual(
      [after.descriptors, after.mappedFiles],
      [before.descriptors, before.mappedFiles],
    );
    t.diagnostic(`the renderer's memory went from ${before.megabytes} to ${after.megabytes} MB`);
  });

  await t.test(
    "a library that is removed gives way, and is shown again when it returns",
    async () => {
      await server.patch("/layers/main", { effect: "other", params: { color: [1, 1, 0] } });
      await server.patch("/layers/main", { effect: "probe" });
      rmSync(path);
      await server.untilColor([255, 255, 0]);
      assert.equal((await server.request("GET", "/effects/probe")).status, 404);
      writeFileSync(path, variant("probe"));
      await server.untilColor([255, 0, 0]);
    },
  );
});

test("an edit to a plugin's GLSL needs no rebuild, and an error gives its file and line", async (t) => {
  const sources = scratch();
  cpSync(join(root, "plugins/translucency"), sources, { recursive: true });
  const files = {
    "translucency.so": readFileSync(join(build, "effects/translucency.so")),
    "translucency.sources": sources,
  };
  const server = await serveProbe(t, { files });
  await server.patch("/layers/main", { effect: "translucency", params: { caption: false } });
  const edit = (text) => {
    writeFileSync(join(sources, "face.frag"), text);
  };
  edit("out vec4 color;\nvoid main() { color = vec4(1.0, 0.0, 1.0, 1.0); }\n");
  const center = async () => (await server.screenshot()).at(16, 9);
  await until(async () => isNear(await center(), [255, 0, 255], 1), "the edit to show");
  edit("out vec4 color;\n\nvoid main() { color = nonsense; }\n");
  const { error } = await server.untilEffect("translucency", (effect) => effect.error);
  assert.ok(error.startsWith(`${join(sources, "face.frag")}:3: `), error);
  assert.ok(isNear(await center(), [255, 0, 255], 1));
});

test("a library that is no good plugin is listed as failed, with the loader's reason", async () => {
  const rename = (bytes, from, to) =>
    Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");
  const folder = scratch();
  const cases = {
    "text.so": ["hello", /not a shared library/],
    "no-entry.so": [
      rename(variant("probe"), "vitrine_effect_entry", "vitrine_effect_entrx"),
      /vitrine_effect_entry/,
    ],
    "no-symbol.so": [rename(variant("probe"), "strstr", "strstx"), /undefined symbol: strstx/],
    "no-library.so": [rename(variant("probe"), "libc.so.6", "libx.so.6"), /libx\.so\.6/],
    "other-abi.so": [testEffect("other-abi"), /ABI version/],
    "twin.so": [variant("probe"), /duplicate id.*probe\.so/],
  };
  writeFileSync(join(folder, "probe.so"), variant("probe"));
  for (const [name, [bytes]] of Object.entries(cases)) writeFileSync(join(folder, name), bytes);
  const effects = JSON.parse((await run(["list", "--json", "--effects", folder])).stdout);
  for (const [name, [, reason]] of Object.entries(cases)) {
    const effect = effects.find(({ path }) => path === join(folder, name));
    assert.equal(effect.status, "failed", name);
    assert.match(effect.error, reason);
  }
  assert.equal(effects.find(({ id }) => id === "probe").status, "ready");
});
