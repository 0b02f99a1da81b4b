// A disk that keeps only what POSIX promises through a power cut: a file's bytes as of its last
// fsync, and a folder's entries as of its own. Killing a server loses neither, so it shows nothing.

import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, scratch } from "../support/program.mjs";

const unhex = (text) => Buffer.from(text, "hex");

/** The syncs so far, without one that is being written. */
function readJournal(journal) {
  const lines = readFileSync(journal, "utf8").split("\n").slice(0, -1);
  return lines.map((line) => {
    const [kind, inode, ...rest] = line.split(" ");
    return kind === "file"
      ? { inode, name: String(unhex(rest[0])), bytes: unhex(rest[1]) }
      : { inode, entries: rest.map((entry) => entry.split(":")) };
  });
}

/** A tree is an object of names, each with a file's bytes or another tree. */
function syncedTree(syncs, folder) {
  const last = (inode) => syncs.findLast((sync) => sync.inode === inode);
  return Object.fromEntries(
    (last(folder)?.entries ?? []).map(([name, inode, kind]) => [
      String(unhex(name)),
      kind === "folder" ? syncedTree(syncs, inode) : (last(inode)?.bytes ?? Buffer.alloc(0)),
    ]),
  );
}

function writeTree(folder, tree) {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(tree)) {
    (Buffer.isBuffer(contents) ? writeFileSync : writeTree)(join(folder, name), contents);
  }
}

/** The files below a folder as {path: text}, less what lies at a path that matches `ignored`. */
export function filesIn(folder, ignored, below = "") {
  const entries = readdirSync(join(folder, below), { withFileTypes: true }).map((entry) => {
    const path = join(below, entry.name);
    if (ignored.test(path)) return {};
    if (entry.isDirectory()) return filesIn(folder, ignored, path);
    return { [path]: readFileSync(join(folder, path), "latin1") };
  });
  return Object.assign({}, ...entries);
}

/** An empty `folder`, for a program that is started with `env`. */
export function volatileDisk() {
  const folder = scratch();
  const journal = join(scratch(), "journal");
  writeFileSync(journal, "");
  return {
    folder,
    env: { LD_PRELOAD: join(build, "tests/server/sync_journal.so"), SYNC_JOURNAL: journal },
    /** The name that each file had when it was synced. */
    syncedNames: () => readJournal(journal).flatMap(({ name }) => name ?? []),
    /** How many syncs there have been. */
    syncs: () => readJournal(journal).length,
    /** A new folder with what a power cut would leave: now, or after so many syncs. */
    afterPowerCut(syncs = Infinity) {
      const left = scratch();
      const { ino } = statSync(folder, { bigint: true });
      writeTree(left, syncedTree(readJournal(journal).slice(0, syncs), String(ino)));
      return left;
    },
  };
}
