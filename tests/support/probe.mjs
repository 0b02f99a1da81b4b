// Servers that show tests/plugins/probe.cpp, whose one colour tells what the host gave it.

import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertNear, isNear } from "./picture.mjs";
import { build, scratch, until } from "./program.mjs";
import { serve } from "./server.mjs";

/** The bytes of a test plugin, with its markers (such as ID and COLOR) written over. */
export function variant(plugin, markers = {}) {
  const bytes = readFileSync(join(build, "test-effects", plugin, `${plugin}.so`));
  for (const [marker, text] of Object.entries(markers)) {
    const at = bytes.indexOf(`@${marker}@`);
    assert.ok(at > 0, `${plugin} has the marker ${marker}`);
    bytes.write(`${text}\0`, at + marker.length + 2);
  }
  return bytes;
}

export function saveByRename(folder, name, contents) {
  writeFileSync(join(folder, ".new"), contents);
  renameSync(join(folder, ".new"), join(folder, name));
}

/** A folder with the effects `probe` and `other`, which are alike, and with `files` by name. */
export function effectsFolder(files = {}) {
  const folder = scratch();
  const all = { "probe.so": variant("probe"), "other.so": variant("probe", { ID: "other" }) };
  for (const [name, contents] of Object.entries({ ...all, ...files })) {
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** As `serve`. A new data folder starts with `probe`; one that is given keeps its show. */
export async function serveProbe(t, { files, folder = effectsFolder(files), ...options } = {}) {
  const first = options.data ? [] : ["--effect", "probe"];
  const args = ["--effects", folder, ...first, ...(options.args ?? [])];
  const server = await serve(t, { size: [32, 18], ...options, args });
  const color = async () => (await server.screenshot()).at(0, 0).slice(0, 3);
  return {
    ...server,
    folder,
    color,
    set: (params, rest) => server.patch("/layers/main", { params, ...rest }),
    params: async () => (await server.get("/layers/main")).params,
    assertColor: async (expected, what) => assertNear(await color(), expected, 1.5, what),
    untilColor: (expected) =>
      until(async () => isNear(await color(), expected, 1.5), `the colour ${expected}`),
    /** Waits until `holds` is true of an effect, and returns the effect. */
    untilEffect: (id, holds) =>
      until(async () => {
        const { status, json } = await server.request("GET", `/effects/${encodeURIComponent(id)}`);
        return status === 200 && holds(json) && json;
      }, `the effect ${id}`),
  };
}

export function assertProblem(reply, status, pattern) {
  assert.equal(reply.status, status, String(reply.bytes));
  assert.equal(reply.headers.get("content-type"), "application/problem+json");
  assert.equal(reply.json.status, status);
  assert.match(reply.json.detail, pattern);
}
