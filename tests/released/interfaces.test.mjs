// The routes, options and parameters of release 1.0 are all still there. That the server does what
// its OpenAPI file says is for tests/access/routes.test.mjs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program, root, run } from "../support/program.mjs";
import { breaches } from "./openapi.mjs";
import { commandLinePromises, parameterPromises } from "./promises.mjs";

const frozen = (name) => readFileSync(join(root, "tests/released/1.0", name), "utf8");
const released = JSON.parse(frozen("openapi.json"));

function assertKept(name, promises) {
  const lines = frozen(name).trim().split("\n");
  assert.deepEqual(
    lines.filter((line) => !promises.includes(line)),
    [],
  );
}

test("every command and option is still there", async () => {
  assertKept("options.txt", await commandLinePromises(program));
});

test("every bundled effect still has its parameters, their types and their choices", async () => {
  const { stdout } = await run(["list", "--json"]);
  assertKept("parameters.txt", parameterPromises(JSON.parse(stdout)));
});

test("every route still has its parameters, replies and fields, with their types", () => {
  const current = JSON.parse(readFileSync(join(root, "docs/openapi.json"), "utf8"));
  assert.deepEqual(breaches(released, current), []);
});

test("the comparison lets the API grow, and nothing else change", () => {
  function after(edit) {
    const copy = structuredClone(released);
    edit({ ...copy.components.schemas, paths: copy.paths, pick: copy.paths["/api/v1/pick"].get });
    return breaches(released, copy).join("\n");
  }
  const grow = ({ Layer, Blend, paths }) => {
    Layer.properties.more = { type: "string" };
    Blend.enum.push("more");
    paths["/more"] = paths["/api/v1/layers"];
  };
  assert.equal(after(grow), "");
  for (const [edit, complaint] of [
    [({ paths }) => delete paths["/healthz"], /GET \/healthz/],
    [({ paths }) => delete paths["/api/v1/layers/{id}"].delete, /DELETE \/api\/v1\/layers/],
    [({ pick }) => pick.parameters.pop(), /pick query/],
    [({ pick }) => (pick["x-audience"] = "owner"), /pick is for guest/],
    [({ Layer }) => delete Layer.properties.showing, /layers\[\]\.showing exists/],
    [({ Layer }) => (Layer.properties.opacity.type = "string"), /opacity may be of type number/],
    [({ Layer }) => Layer.required.pop(), /showing is always there/],
    [({ Blend }) => Blend.enum.pop(), /blend may be "/],
    [({ LayerChange }) => (LayerChange.required = ["more"]), /now needs more/],
  ]) {
    assert.match(after(edit), complaint);
  }
});
