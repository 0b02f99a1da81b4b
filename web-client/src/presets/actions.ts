import { ask, onlyIfNew, refusedWith, route, send } from "../api/request";
import type { Preset, Show } from "../api/types";
import { appendEntries, currentPlaylist, newEntry, playlistTitle } from "../playlist/lists";
import { changeOf } from "../state/documents";
import { fadeFields } from "../state/fade";
import { receiveShow } from "../state/receive";
import { say } from "../state/toasts";
import { freeName } from "../text/names";
import { sayUndoable } from "../undo/actions";

/** With these headers, a name that is taken is refused with 412. */

/** Calls `store` with a free name like this one, and with the next if someone else was quicker. */
export async function underFreeName<T>(wish: string, store: (name: string) => Promise<T>) {
  const taken: { name: string }[] = await ask<Preset[]>("GET", "presets");
  for (;;) {
    const name = freeName(wish, taken);
    try {
      return { name, stored: await store(name) };
    } catch (error) {
      if (!refusedWith(error, 412)) throw error;
      taken.push({ name });
    }
  }
}

export async function saveNewPreset(name: string) {
  await send("PUT", route`presets/${name}`, undefined, onlyIfNew);
  say("done", `Saved “${name}”.`);
}

export async function overwritePreset(name: string) {
  sayUndoable(`Overwrote “${name}”.`, changeOf(await send("PUT", route`presets/${name}`)));
}

export async function copyExample(example: string) {
  const { name } = await underFreeName(example, (free) =>
    send("PUT", route`presets/${free}`, { example }, onlyIfNew),
  );
  say("done", `“${name}” is now one of your presets.`);
}

export async function recallPreset(name: string, from: "presets" | "examples" = "presets") {
  type Answer = Show & { skipped: string[] };
  const { skipped, ...show } = await ask<Answer>(
    "POST",
    route`${from}/${name}/recall`,
    fadeFields(),
  );
  receiveShow(show);
  if (skipped.length > 0) say("warning", `Part of “${name}” could not be recalled:`, skipped);
}

export async function renamePreset(name: string, to: string) {
  if (to !== name) await send("PATCH", route`presets/${name}`, { name: to });
}

export async function deletePreset(name: string) {
  sayUndoable(`Deleted “${name}”.`, changeOf(await send("DELETE", route`presets/${name}`)));
}

export async function addToPlaylist(name: string) {
  await appendEntries([newEntry(name)]);
  say("done", `Added “${name}” to ${playlistTitle(currentPlaylist()?.name)}.`);
}
