#!/usr/bin/env node
// Photographs the editor, and draws the templates: node docs/pictures/authoring.mjs [editor|templates]

import { join } from "node:path";
import { type } from "../../tests/authoring/author.mjs";
import { launch } from "../../tests/browser/chromium.mjs";
import { replaceLine } from "../../tests/browser/editor.mjs";
import { button, openView } from "../../tests/browser/panel.mjs";
import { build, root, scratch } from "../../tests/support/program.mjs";
import { serve } from "../../tests/support/server.mjs";

const folder = join(root, "docs/pictures");

async function editor() {
  const server = await serve(null, { size: [960, 540], args: ["--fps", 10] });
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 680 } });
    await page.goto(server.url);
    await openView(page, "Effects");
    await button(page, "New shader").click();
    await button(page, "Create").click();
    await page.locator(".editor .control").first().waitFor();
    await replaceLine(page, 18, "    float wave = 0.5 + 0.5 * sin(p.x + p.y + shift);");
    await page.locator(".problems li").first().waitFor();
    await page.waitForResponse(/screenshot\.jpg/);
    await page.screenshot({ path: join(folder, "editor.jpg"), quality: 85 });
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function templates() {
  const names = ["particles", "mesh", "filter", "audio", "c"];
  const draw = (name) => [
    `vitrine new ${name} --template ${name}`,
    `cmake -S ${name} -B ${name}/build && cmake --build ${name}/build`,
    `vitrine render ${name}/build/${name}.so -o ${name}.png --size 640x640 --time 1` +
      (name === "filter" ? " --set image=tiles" : ""),
  ];
  const inputs = names.map((name) => `-i ${name}.png`).join(" ");
  const sideBySide = `ffmpeg -v error -y ${inputs} -filter_complex hstack=5,scale=1600:-1 -q:v 3 "$OUT"`;
  const env = { PATH: `${build}:${process.env.PATH}`, OUT: join(folder, "templates.jpg") };
  await type([...names.flatMap(draw), sideBySide], { cwd: scratch(), env });
}

for (const [name, make] of Object.entries({ editor, templates })) {
  if ((process.argv[2] ?? name) === name) await make();
}
