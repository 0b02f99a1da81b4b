import assert from "node:assert/strict";
import { test } from "node:test";

import { mean, scoredPatterns } from "./accuracy.mjs";

test("the onsets and the tempo of drums are found under noise and bass", async () => {
  const scores = [];
  for await (const { bpm, score, tempoError } of scoredPatterns(12, 12)) {
    assert.ok(tempoError < 0.01, `the tempo at ${bpm} bpm is off by ${tempoError}`);
    scores.push(score);
  }
  assert.ok(mean(scores) >= 0.95, `the F-measures are ${scores}`);
});
