import { Lane } from "../api/lane";
import { refusedWith, request, route } from "../api/request";
import { sleep } from "../api/sleep";
import type { Guests, Playlist, Schedule } from "../api/types";
import type { Cell } from "./cell";
import { useEdit } from "./edit";
import * as server from "./server";
import { attempt } from "./toasts";

// Documents are put whole, while others may be editing them too. So an edit is a function, which is
// applied to the newest version, and again if someone else's change comes first.

/** Gives the fields to change. It may run several times, and throws to refuse. */
export type Revise<T> = (latest: T) => Partial<T>;
/** Gives the id by which the change can be undone, if it can. */
export type Editor<T> = (revise: Revise<T>) => Promise<number | null>;

const lane = new Lane();
const mostTries = 8;
const longestPauseMs = 200;
const patienceMs = 90_000;

export const documentsSent = () => lane.add(Symbol(), () => Promise.resolve());

export const changeOf = (reply: Response) => Number(reply.headers.get("X-Vitrine-Change")) || null;

async function putRevised<T>(path: string, revise: Revise<T>): Promise<Response> {
  for (let tries = 1; ; tries++) {
    const signal = AbortSignal.timeout(patienceMs);
    const read = await request(path, { signal });
    const latest = (await read.json()) as T;
    const body = JSON.stringify({ ...latest, ...revise(latest) });
    const headers = { "If-Match": read.headers.get("ETag") ?? "*" };
    try {
      return await request(path, { method: "PUT", body, headers, signal });
    } catch (error) {
      if (!refusedWith(error, 412)) throw error;
      if (tries === mostTries) throw new Error("Not done: someone else keeps changing this.");
      await sleep(Math.random() * longestPauseMs);
    }
  }
}

/** `adopt` gives the cell's value with the answer in it. */
export function editorOf<T, Held>(
  path: string,
  cell: Cell<Held>,
  adopt: (answer: T, held: Held) => Held,
): Editor<T> {
  return async (revise) => {
    let change: number | null = null;
    await lane.add(Symbol(), async () => {
      const before = cell.value;
      const reply = await putRevised(path, revise);
      const answer = (await reply.json()) as T;
      // An event that came meanwhile may be newer than the answer.
      if (cell.value === before) cell.set(adopt(answer, before));
      change = changeOf(reply);
    });
    return change;
  };
}

export const editSchedule = editorOf("schedule", server.schedule, (answer: Schedule) => answer);
export const editGuests = editorOf("guests", server.guests, (answer: Guests) => answer);

/** With no name, the default one. */
export const playlistPath = (name?: string) => (name ? route`playlists/${name}` : "playlist");

/** Only Play and Resume end a hold: an edit must not take away a look that is not saved yet. */
export function playlistEditor(name?: string, hold: "keep" | "end" = "keep"): Editor<Playlist> {
  const path = `${playlistPath(name)}?hold=${hold}`;
  if (!name) return editorOf(path, server.playlist, (answer: Playlist) => answer);
  return editorOf(path, server.namedPlaylists, (answer: Playlist, all) =>
    all.map((one) => (one.name === name ? answer : one)),
  );
}

/** Shows the document with this panel's edits in it, until the server has answered them. */
export function useDocument<T>(actual: T, editor: Editor<T>) {
  const { value, expect } = useEdit(actual, () => Promise.resolve());
  const change = (revise: Revise<T>, by = editor) => {
    const sent = by(revise);
    attempt(sent);
    try {
      expect({ ...value, ...revise(value) }, sent);
    } catch {
      // The request meets the same refusal, and tells of it.
    }
    return sent;
  };
  return { value, change };
}
