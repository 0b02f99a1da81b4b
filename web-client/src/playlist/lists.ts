import { onlyIfNew, refusedWith, request, send } from "../api/request";
import type { NewEntry, Playlist, PlaylistEntry } from "../api/types";
import { Cell, useCell } from "../state/cell";
import { changeOf, playlistEditor, playlistPath } from "../state/documents";
import { namedPlaylists, playlist } from "../state/server";
import { sayUndoable } from "../undo/actions";

/** The name of the playlist that this panel shows and adds to. Empty for the default one. */
export const chosenPlaylist = new Cell("");

// A panel opens on the one that is playing, and then stays where its user is.
const stopWaiting = namedPlaylists.watch(() => {
  stopWaiting();
  chosenPlaylist.set(namedPlaylists.value.find(({ playing }) => playing)?.name ?? "");
});

/** The default one first. */
const allPlaylists = () => [...(playlist.value ? [playlist.value] : []), ...namedPlaylists.value];

export function usePlaylists() {
  useCell(playlist);
  useCell(namedPlaylists);
  return allPlaylists();
}

export const currentPlaylist = () =>
  namedPlaylists.value.find(({ name }) => name === chosenPlaylist.value) ?? playlist.value;

export const playlistTitle = (name?: string) => (name ? `“${name}”` : "the playlist");

export const newEntry = (preset: string): NewEntry => ({
  preset,
  seconds: 30,
  fade: 2,
  transition: null,
});

/** The server gives them their ids. */
export const withNew = (...entries: (NewEntry | PlaylistEntry)[]) => entries as PlaylistEntry[];

export const appendEntries = (added: NewEntry[]) =>
  playlistEditor(currentPlaylist()?.name)(({ entries }) => ({
    entries: withNew(...entries, ...added),
  }));

export function placeOf({ entries }: Playlist, { id, preset }: PlaylistEntry): number {
  const index = entries.findIndex((entry) => entry.id === id);
  if (index < 0) throw new Error(`Not done: someone has removed “${preset}” from the playlist.`);
  return index;
}

export async function createPlaylist(name: string) {
  const init = { method: "PUT", body: `{"entries": []}`, headers: onlyIfNew };
  await request(playlistPath(name), init).catch((error: unknown) => {
    throw refusedWith(error, 412) ? new Error("There is already a playlist of this name.") : error;
  });
  chosenPlaylist.set(name);
}

export async function deletePlaylist(name: string) {
  sayUndoable(
    `Deleted the playlist “${name}”.`,
    changeOf(await send("DELETE", playlistPath(name))),
  );
}
