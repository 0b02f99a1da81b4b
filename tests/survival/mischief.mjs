// Effects and drivers that misbehave to order.

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../display/screen.mjs";
import { variant } from "../support/probe.mjs";
import { scratch, until } from "../support/program.mjs";

/** Files of tests/plugins/rogue.cpp, which misbehave as their ids say. */
export const rogues = (...ids) =>
  Object.fromEntries(ids.map((id) => [`${id}.so`, variant("rogue", { ID: id })]));

export const isQuarantined = (effect) => effect.status === "quarantined";

// llvmpipe ends any one run of a shader after 65,535 turns, so each turn must be dear.
const turn = "sum = sin(sum + gl_FragCoord.x) * cos(sum + gl_FragCoord.y);\n".repeat(40);
/** Loops for minutes once `go` is on. */
export const endlessShader = `/*{"INPUTS": [{"NAME": "go", "TYPE": "bool"}]}*/
  void main() { float sum = 0.0; while (go && sum < 2.0) { ${turn} } gl_FragColor = vec4(sum); }`;

/** For a server that is started with `env`: see moody_driver.c. */
export async function moodyDriver() {
  const folder = scratch();
  return {
    env: {
      MOOD: folder,
      LD_PRELOAD: await compile("../survival/moody_driver.c", "-shared", "-fPIC"),
      ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
    },
    reset: () => writeFileSync(join(folder, "reset"), ""),
    /** Runs `meanwhile` while the compile that `start` leads to cannot end. */
    async duringCompile(start, meanwhile) {
      writeFileSync(join(folder, "compiling"), "");
      const started = start();
      try {
        await until(() => existsSync(join(folder, "held")), "the compile to begin");
        await meanwhile();
      } finally {
        for (const name of ["compiling", "held"]) rmSync(join(folder, name), { force: true });
      }
      await started;
    },
  };
}
