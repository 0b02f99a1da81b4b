import assert from "node:assert/strict";
import { join } from "node:path";
import { execute, scratch } from "../../tests/support/program.mjs";

/** A sound file for the effects that listen: a bright chord over a little noise. */
export async function chord() {
  const file = join(scratch(), "chord.wav");
  const notes = [55, 220, 277, 330, 880].map((hertz) => `0.2*(mod(t*${hertz},1)-0.5)`);
  const source = `aevalsrc='${notes.join("+")}+0.05*random(0)':d=2`;
  const { status, stderr } = await execute("ffmpeg", ["-f", "lavfi", "-i", source, file]);
  assert.equal(status, 0, stderr);
  return file;
}
