import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build, scratch } from "../support/program.mjs";

/** The wall clock of a program that is started with `env`. It runs on from where it is `set`. */
export function settableClock(first) {
  const link = join(scratch(), "shift");
  function set(time) {
    symlinkSync(String(Math.ceil((Date.parse(time) - Date.now()) / 1000)), `${link}.new`);
    renameSync(`${link}.new`, link);
  }
  set(first);
  return {
    set,
    env: { LD_PRELOAD: join(build, "tests/server/shifted_clock.so"), CLOCK_SHIFT: link },
  };
}
