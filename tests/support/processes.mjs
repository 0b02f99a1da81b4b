// What Linux tells of the server's processes.

import { readFileSync, readdirSync } from "node:fs";
import { until } from "./program.mjs";

const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
const statFields = (pid) => read(pid, "stat").split(") ").pop().split(" ");

export function isAlive(pid) {
  try {
    return statFields(pid)[0] !== "Z";
  } catch {
    return false;
  }
}

/** Threads come and go while they are listed, and one that has gone counts for nothing. */
export function ofEachThread(pid, file) {
  return readdirSync(`/proc/${pid}/task`).map((thread) => {
    try {
      return read(pid, `task/${thread}/${file}`);
    } catch {
      return "";
    }
  });
}

export function childrenOf(pid) {
  return ofEachThread(pid, "children").join(" ").split(" ").filter(Boolean).map(Number);
}

/**
 * Waits for a running renderer, and gives its pid. Between two renderers the status says 0, and a
 * signal to that would go to the tests' whole process group.
 */
export function rendererPid(server) {
  return until(async () => {
    const { pid, state } = (await server.get("/status")).renderer;
    return state === "running" && childrenOf(server.pid).includes(pid) && isAlive(pid) && pid;
  }, "a running renderer");
}

export function usage(pid) {
  const fields = statFields(pid);
  return {
    cpuSeconds: (Number(fields[11]) + Number(fields[12])) / 100,
    megabytes: Number(/^Pss: +(\d+)/m.exec(read(pid, "smaps_rollup"))[1]) / 1024,
    // Unlike PSS, this does not change with what other programs have mapped.
    privateMegabytes: Number(/^Anonymous: +(\d+)/m.exec(read(pid, "smaps_rollup"))[1]) / 1024,
    threads: Number(fields[17]),
    descriptors: readdirSync(`/proc/${pid}/fd`).length,
    mappedFiles: read(pid, "maps")
      .split("\n")
      .filter((line) => line.includes(" /")).length,
  };
}
