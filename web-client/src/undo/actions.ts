import { ask } from "../api/request";
import type { Change } from "../api/types";
import { layersSent } from "../state/changes";
import { documentsSent } from "../state/documents";
import { attempt, say } from "../state/toasts";

export type Way = "undo" | "redo";

/** The newest change that way, or the one with this id. */
export async function go(way: Way, id?: number) {
  await Promise.all([layersSent(), documentsSent()]);
  const { change } = await ask<{ change: Change }>("POST", way, { change: id });
  const back = way === "undo" ? "redo" : "undo";
  say("done", `${way === "undo" ? "Undid" : "Redid"} ${change.label}.`, [], {
    label: way === "undo" ? "Redo" : "Undo",
    run: () => attempt(go(back, change.id)),
  });
}

/** The message's Undo takes back this change, and never one that someone else made since. */
export function sayUndoable(text: string, change: number | null) {
  const action = change ? { label: "Undo", run: () => attempt(go("undo", change)) } : undefined;
  say("done", text, [], action);
}
