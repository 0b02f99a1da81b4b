#!/usr/bin/env node
// Writes docs/effects.md and its pictures from the build, and the tutorial's picture.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tutorial } from "../../tests/authoring/tutorial.mjs";
import { execute, root, run, scratch } from "../../tests/support/program.mjs";
import { chord } from "./chord.mjs";
import { bundledEffects, galleryPage } from "./gallery-page.mjs";

const sound = await chord();
/** For those that show nothing by themselves. */
const settingsOf = {
  bloom: [`image=${join(root, "docs/pictures/plasma-ball.jpg")}`, "strength=3"],
  blur: ["image=tiles"],
  grade: ["image=tiles", "recolor=1"],
};

/** Draws at the usual size and shrinks that, so that fine detail looks as it does on a display. */
async function portray(name, effect, settings = [], stateful = true) {
  const large = join(scratch(), "large.png");
  const moment = stateful ? ["--frames", 90, "--fps", 30] : ["--time", 3];
  const options = [...moment, "--audio", sound, "-o", large];
  const drawn = await run(["render", effect, ...options, ...settings.flatMap((s) => ["--set", s])]);
  assert.equal(drawn.status, 0, drawn.stderr);
  const small = join(root, "docs/pictures", `${name}.jpg`);
  const shrunk = await execute("convert", [large, "-resize", 800, "-quality", 84, "-strip", small]);
  assert.equal(shrunk.status, 0, shrunk.stderr);
}

const effects = await bundledEffects();
writeFileSync(join(root, "docs/effects.md"), galleryPage(effects));
for (const { id, format, stateful } of effects) {
  if (format === "native") await portray(id, id, settingsOf[id], stateful);
}

const tutorial = new Tutorial();
for (let step = 1; step <= tutorial.steps; step++) await tutorial.follow(step);
const finished = join(tutorial.folder, "build/carousel.so");
await portray("tutorial", finished, ["tint=#ff8000", "selected=8"]);
