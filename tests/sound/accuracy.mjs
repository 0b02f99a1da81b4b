import { join } from "node:path";

import { build, execute } from "../support/program.mjs";
import { drumPattern, fMeasure, tempoError } from "./drums.mjs";
import { stereo } from "./wav.mjs";

/**
 * Makes patterns from 70 to 170 bpm, and scores the analysis on each. Its constants were chosen on
 * the seeds below 100, so none of those is used.
 */
export async function* scoredPatterns(count, seconds) {
  for (let index = 0; index < count; index++) {
    const bpm = 70 + (100 * index) / (count - 1);
    const pattern = drumPattern(1000 + index, bpm, seconds);
    const { stdout } = await execute(join(build, "tests/bench/analyse_sound"), [], {
      input: stereo(pattern.samples),
    });
    const reported = (what) =>
      [...String(stdout).matchAll(new RegExp(`^${what} (\\S+)`, "gm"))].map(([, at]) => Number(at));
    yield {
      ...{ ...pattern, bpm },
      score: fMeasure(reported("onset"), pattern.onsets),
      tempoError: tempoError(reported("tempo").at(-1) ?? 0, bpm),
    };
  }
}

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
