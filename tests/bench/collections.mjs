// A collector's folders.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/program.mjs";

/** 2,000 shader files, by name. */
export function manyShaders() {
  const shader = (n) => `/*{"DESCRIPTION": "Number ${n}", "INPUTS": [{"NAME": "a", "TYPE": "float"},
    {"NAME": "b", "TYPE": "color"}, {"NAME": "c", "TYPE": "point2D"}]}*/
    ${"// A line that stands for the length of a usual shader.\n".repeat(80)}
    void main() { gl_FragColor = b * a; }`;
  return Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`s${n}.fs`, shader(n)]));
}

/** A data folder with 1,000 presets. */
export function dataWithManyPresets() {
  const data = scratch();
  mkdirSync(join(data, "presets"));
  for (let n = 0; n < 1000; n++) {
    writeFileSync(
      join(data, `presets/${n}.json`),
      '{"layers": [{"id": "main", "effect": "galaxy"}]}',
    );
  }
  return data;
}
