import type { Effect } from "../api/types";
import { effects } from "./server";
import { say } from "./toasts";

/** A whole collection that is copied in is no news of any one file. */
const mostArrivals = 8;
/** Files that came while the panel was open, and have not been judged yet. */
const awaited = new Set<string>();

/** Tells of a new file that does not work, whose tile may be far out of sight. */
export function reportNewFailures(next: Effect[]) {
  const arrivals = next.filter(({ id }) => !effects.value.has(id));
  if (arrivals.length <= mostArrivals) for (const { id } of arrivals) awaited.add(id);
  for (const { id, name, status, error } of next) {
    if (status === "unchecked" || !awaited.delete(id) || !error) continue;
    say("warning", `The new effect “${name || id}” does not work:`, error.split("\n", 1));
  }
}
