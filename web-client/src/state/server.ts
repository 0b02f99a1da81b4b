import type * as Api from "../api/types";
import type { Screens } from "../screens/types";
import { Cell } from "./cell";

// What the server last said. Events write here, and so do the answers to our own changes.

export const access = new Cell<Api.Access | null>(null);
export const show = new Cell<Api.Show | null>(null);
export const status = new Cell<Api.Status | null>(null);
/** The statuses of the last two minutes, oldest first. */
export const statusHistory = new Cell<Api.Status[]>([]);
export const effects = new Cell(new Map<string, Api.Effect>());
export const log = new Cell<Api.LogEntry[]>([]);
export const images = new Cell<Api.Image[]>([]);
export const sources = new Cell<Api.Source[]>([]);
export const uploadedFonts = new Cell<Api.Font[]>([]);
export const presets = new Cell<Api.Preset[]>([]);
export const playlist = new Cell<Api.Playlist | null>(null);
export const namedPlaylists = new Cell<Api.Playlist[]>([]);
export const changes = new Cell<Api.History>({ undo: [], redo: [] });
export const schedule = new Cell<Api.Schedule | null>(null);
export const guests = new Cell<Api.Guests | null>(null);
export const screens = new Cell<Screens | null>(null);

/** When each playlist's state arrived, by performance.now(): its `remaining` counts from then. */
export const arrivals = new WeakMap<Api.Playlist["state"], number>();
function noteArrival({ state }: Api.Playlist) {
  if (!arrivals.has(state)) arrivals.set(state, performance.now());
}
playlist.watch(() => playlist.value && noteArrival(playlist.value));
namedPlaylists.watch(() => namedPlaylists.value.forEach(noteArrival));

/** The picture's width over its height. */
export const aspectOf = (now: Api.Status | null) => (now?.height ? now.width / now.height : 16 / 9);

export const historyLength = 120;
