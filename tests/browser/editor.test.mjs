// Writing shaders in the panel.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import { code, paste, replaceLine, twoBuffers } from "./editor.mjs";
import {
  button,
  dialog,
  dropOn,
  field,
  mainLayer,
  openView,
  preview,
  previewShows,
  serveFlat,
  slider,
  useBrowser,
} from "./panel.mjs";

const flat = (color) => `void main() {\n    gl_FragColor = vec4(${color}, 1.0);\n}\n`;
const colorLine = (color) => `gl_FragColor = vec4(${color}, 1.0);`;
const problems = (page) => field(page, "Problems");
const markedLines = (page) =>
  page.locator(".cm-line", { has: page.locator(".cm-lintRange-error") }).allInnerTexts();
const stored = async (server, file) =>
  String((await server.request("GET", `/shaders/${file}`)).bytes);

describe("the editor", () => {
  const open = useBrowser();

  async function editStored(t, server, device) {
    const page = await open(t, server.url, device);
    await button(page, "Edit").click();
    await code(page).waitFor();
    return page;
  }

  async function serveStored(t) {
    const server = await serveFlat(t);
    await server.put("/shaders/mine.frag", flat("0.0, 0.0, 1.0"));
    await server.patch("/layers/main", { effect: "mine" });
    return server;
  }

  it("runs a pasted export of two buffers, and follows a line that is broken and mended", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    await previewShows(page, [255, 0, 0]);
    const fetched = () =>
      page.evaluate(() => performance.getEntriesByType("resource").map((r) => r.name));
    assert.deepEqual(
      (await fetched()).filter((name) => /edit/.test(name)),
      [],
    );

    await paste(page.locator("body"), twoBuffers);
    await previewShows(page, [102, 204, 51]);
    const tabs = await field(page, "Tabs").getByRole("button").allInnerTexts();
    assert.deepEqual(tabs, ["Common", "Buffer A", "Buffer B", "Image"]);
    await page.getByText("By nobody").waitFor();

    await button(page, "Buffer A").click();
    await replaceLine(page, 2, "color = vec4(0.4, 0.1, missing, 1.0);");
    await button(page, "Image").click();
    await problems(page)
      .getByText(/Buffer A, line 2.*missing/)
      .click();
    await until(async () => /missing/.test(await markedLines(page)), "the mark on its line");
    assert.equal((await markedLines(page)).length, 1);
    assert.equal(await problems(page).getByRole("listitem").count(), 1);
    assert.deepEqual((await server.screenshot()).at(80, 45), [102, 204, 51, 255]);

    await replaceLine(page, 2, "color = vec4(0.4, 0.1, 0.3, 1.0);");
    await previewShows(page, [204, 51, 153]);
    await problems(page).getByRole("listitem").first().waitFor({ state: "detached" });
    assert.deepEqual(await markedLines(page), []);
    const { Shader } = JSON.parse(await stored(server, "Two buffers.json"));
    assert.match(Shader.renderpass.find(({ name }) => name === "Buffer A").code, /0\.1, 0\.3/);
  });

  it("edits a copy of a shader from another folder, and shows a new input as a control", async (t) => {
    const server = await serveFlat(t);
    await server.patch("/layers/main", { params: { tint: [0, 1, 0, 1] } });
    const original = String((await server.request("GET", "/effects/flat/source")).bytes);
    const page = await editStored(t, server);
    const layer = await mainLayer(server);
    assert.deepEqual([layer.effect, layer.params.tint], ["flat-copy", [0, 1, 0, 1]]);

    const input = { NAME: "blue", LABEL: "Blue", TYPE: "float", DEFAULT: 1, MIN: 0, MAX: 1 };
    await replaceLine(page, 1, original.split("\n")[0].replace("[", `[${JSON.stringify(input)},`));
    await replaceLine(page, 2, `void main() { ${colorLine("tint.rg, blue")} }`);
    await previewShows(page, [0, 255, 255]);
    await slider(page, "Blue").press("Home");
    await previewShows(page, [0, 255, 0]);
    assert.equal(String((await server.request("GET", "/effects/flat/source")).bytes), original);

    await replaceLine(page, 2, "void main() { // ");
    await page.keyboard.type("a/b");
    await button(page, "Done").click();
    await button(dialog(page), "Go back to what worked").click();
    await button(page, "Edit").waitFor();
    assert.equal((await server.get("/effects/flat-copy")).error, null);
  });

  it("tells two people who change one file, and loses neither's work unasked", async (t) => {
    const server = await serveStored(t);
    const [ann, bob] = [await editStored(t, server), await editStored(t, server)];
    await replaceLine(ann, 2, colorLine("1.0, 0.0, 0.0"));
    await bob.getByText("Someone else has changed this file").waitFor();
    await replaceLine(bob, 2, colorLine("0.0, 1.0, 0.0"));
    await bob.getByText("Not saved", { exact: true }).waitFor();
    assert.match(await stored(server, "mine.frag"), /1\.0, 0\.0, 0\.0/);

    await button(bob, "Keep mine").click();
    await previewShows(ann, [0, 255, 0]);
    await button(ann, "Take theirs").click();
    await code(ann).getByText("vec4(0.0, 1.0, 0.0").waitFor();

    await server.delete("/shaders/mine.frag");
    await ann.getByText("Someone else has deleted this file").waitFor();
    await button(ann, "Keep mine").click();
    await until(async () => /0\.0, 1\.0, 0\.0/.test(await stored(server, "mine.frag")), "the file");
  });

  it("keeps what it cannot save, and says why", async (t) => {
    const server = await serveStored(t);
    const page = await editStored(t, server);
    // The save arrives, and its answer is lost.
    await page.route("**/shaders/*", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await replaceLine(page, 2, colorLine("1.0, 1.0, 0.0"));
    await page.getByText("Not saved. The server did not answer.").waitFor();
    await replaceLine(page, 2, colorLine("1.0, 0.0, 1.0"));
    await previewShows(page, [255, 0, 255]);

    await paste(code(page), `// ${"x".repeat(99)}\n`.repeat(11_000));
    await page.getByText("It is too large").waitFor();
    await button(page, "Done").click();
    await dialog(page).getByText("Your changes are not saved").waitFor();
  });

  it("runs dropped files with no editor, and replaces nothing", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    const user = `#include "tone.glsl"\r\n${flat("0.0, tone, tone")}`;
    await dropOn(preview(page), [
      { name: "flat.FRAG", buffer: Buffer.from(`\ufeff${user}`, "utf16le") },
      { name: "tone.glsl", buffer: Buffer.from("const float tone = 1.0; // é", "latin1") },
    ]);
    await previewShows(page, [0, 255, 255]);
    assert.equal((await mainLayer(server)).effect, "flat 2");
    assert.match(await stored(server, "tone.glsl"), /é/);
    assert.equal(await code(page).count(), 0);
  });

  it("starts and deletes a new shader on a phone", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url, phone);
    await openView(page, "Effects");
    await button(page, "New shader").click();
    await field(dialog(page), "Name").fill("Dawn");
    await button(dialog(page), "Create").click();
    await until(async () => (await mainLayer(server)).showing === "Dawn", "it to run");
    await button(page, "Controls").click();
    await slider(page, "Folds").waitFor();
    await button(page, "Delete").click();
    await button(dialog(page), "Delete").click();
    await button(page, "New shader").waitFor();
    assert.deepEqual(await server.get("/shaders"), []);
  });

  it("is not offered with --no-editor", async (t) => {
    const page = await open(t, (await serveFlat(t, { args: ["--no-editor"] })).url);
    await previewShows(page, [255, 0, 0]);
    assert.equal(await page.getByRole("button", { name: /^(Edit|New shader)$/ }).count(), 0);
  });
});
