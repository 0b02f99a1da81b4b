import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bundledEffects, galleryPage } from "../../docs/pictures/gallery-page.mjs";
import { root } from "../support/program.mjs";

const page = readFileSync(join(root, "docs/effects.md"), "utf8");

test("docs/effects.md is as docs/pictures/gallery.mjs would write it now", async () => {
  assert.equal(page, galleryPage(await bundledEffects()));
});

test("every picture in the gallery exists", () => {
  for (const picture of page.match(/pictures\/[\w-]+\.jpg/g)) {
    assert.ok(existsSync(join(root, "docs", picture)), picture);
  }
});
