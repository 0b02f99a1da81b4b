// How soon an author sees a change: in the panel's editor, and through a plugin's build.

import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { code } from "../browser/editor.mjs";
import { previewShows } from "../browser/panel.mjs";
import { build, execute, root, run, scratch } from "../support/program.mjs";
import { median, paired, row, withServer } from "./measuring.mjs";
import { timeToPreview, withPage } from "./panel.mjs";

const levelShader = `void main() { gl_FragColor = vec4(vec3(LEVEL), 1.0); }`;

async function typeAndTime(page) {
  const times = [];
  for (let lit = false; times.length < 21; lit = !lit) {
    // Each text is new to the driver's cache. Its last line but one ends in the digit that counts.
    const salt = (Math.random() / 100).toFixed(9);
    const text = levelShader.replace("LEVEL", `${salt} +\n${lit ? 0 : 1}\n`);
    await code(page).press("Control+a");
    await page.keyboard.insertText(text);
    for (const key of ["ArrowUp", "End", "Shift+Home"]) await page.keyboard.press(key);
    await page.getByText("Saved", { exact: true }).waitFor();
    await previewShows(page, Array(3).fill(lit ? 0 : 255));
    await sleep(400);
    await page.evaluate(timeToPreview, lit);
    await page.keyboard.press(lit ? "1" : "0");
    times.push(await page.evaluate(() => globalThis.timed));
  }
  return median(times);
}

export async function* editor() {
  const [bytes, value] = await withServer({}, (server) =>
    withPage(async (page) => {
      await server.put("/shaders/level.frag", levelShader.replace("LEVEL", "1"));
      await server.patch("/layers/main", { effect: "level" });
      await page.goto(server.url);
      const edit = page.getByRole("button", { name: "Edit", exact: true });
      await edit.waitFor();
      const early = await page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .filter(({ name }) => /\/edit\w+\.(js|css)$/.test(name))
          .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0),
      );
      await edit.click();
      return [early, await typeAndTime(page)];
    }),
  );
  yield row("a key in the editor to the preview", { value, unit: "ms", atMost: 300 });
  yield row("the editor's files in the first load", { value: bytes, unit: "bytes", atMost: 0 });
}

/** Gives a function that changes one line of a new project, builds it, and gives the CPU seconds. */
async function project(template, { released }) {
  const cwd = join(scratch(), "timed");
  await run(["new", cwd, "--template", template]);
  const rewrite = (name, change) =>
    fs.writeFileSync(join(cwd, name), change(fs.readFileSync(join(cwd, name), "utf8")));
  if (released) {
    const headers = ["released/1.0", "plugins/v1"].map((folder) => `"${root}/tests/${folder}"`);
    const before = `target_include_directories(timed BEFORE PRIVATE ${headers.join(" ")})\n`;
    rewrite("CMakeLists.txt", (text) => text.replace(/ PRECOMPILE .*\)/, ")") + before);
  }
  const cpuSecondsOf = async (command) => {
    const script = `TIMEFORMAT='%U %S'; time ${command} >&2`;
    const { status, stderr } = await execute("bash", ["-c", script], {
      cwd,
      env: { Vitrine_DIR: build },
    });
    if (status !== 0) throw new Error(stderr);
    const [user, system] = stderr.trim().split("\n").at(-1).split(" ");
    return Number(user) + Number(system);
  };
  await cpuSecondsOf("(cmake -B build && cmake --build build)");
  return () => {
    rewrite("timed.cpp", (text) =>
      text.replace(/\.max = (\d+)/, (_, max) => `.max = ${Number(max) + 1}`),
    );
    return cpuSecondsOf("cmake --build build");
  };
}

export async function* rebuild() {
  const [today, released] = [
    await project("rings", {}),
    await project("rings", { released: true }),
  ];
  const [value, baseline] = await paired(3, today, released);
  yield row("a plugin's rebuild after one line, CPU : with release 1.0's SDK", {
    ...{ value, baseline, unit: "s", atMost: 0.5 },
  });
}
