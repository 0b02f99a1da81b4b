// Follows docs/tutorial.md block by block, so that its code is what is built.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, root, scratch } from "../support/program.mjs";
import { quickBuild, type } from "./author.mjs";

/** Hunks are parted by " ...", and each must fit in exactly one place. */
function patched(text, diff) {
  for (const hunk of diff.split(" ...\n")) {
    const side = (other) => hunk.replace(other, "").replace(/^[-+ ]/gm, "");
    const parts = text.split(side(/^\+.*\n/gm));
    assert.equal(parts.length, 2, `this does not fit in one place:\n${hunk}`);
    text = parts.join(side(/^-.*\n/gm));
  }
  return text;
}

export class Tutorial {
  #sections = readFileSync(join(root, "docs/tutorial.md"), "utf8").split(/^## /m).slice(1);
  #env = { PATH: `${build}:${process.env.PATH}`, ...quickBuild() };
  folder = scratch();
  steps = this.#sections.length;

  /**
   * Does all of a numbered step, and gives what its commands printed. A block that starts the
   * server or calls it is not typed, but given to `online`.
   */
  async follow(step, online = () => {}) {
    let output = "";
    for (const [, kind, text] of this.#sections[step - 1].matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
      if (/^(vitrine serve|curl) /.test(text)) {
        await online(text.trim());
      } else if (kind === "sh") {
        output += await type([text], { cwd: this.folder, env: this.#env });
        this.folder = join(this.folder, /^cd (.*)/m.exec(text)?.[1] ?? "");
      } else {
        const [heading, name] = /^ ?\/\/ (.*)\n/.exec(text);
        const file = join(this.folder, name);
        const edit = () => patched(readFileSync(file, "utf8"), text.slice(heading.length));
        writeFileSync(file, kind === "diff" ? edit() : text);
      }
    }
    return output;
  }
}
