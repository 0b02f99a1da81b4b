import { ask, route, send } from "../api/request";
import type { Show } from "../api/types";
import { putPlaylist } from "../state/documents";
import { fadeFields } from "../state/fade";
import { receiveShow } from "../state/receive";
import { playlist } from "../state/server";
import { say } from "../state/toasts";

export async function savePreset(name: string) {
  await send("PUT", route`presets/${name}`);
  say("done", `Saved “${name}”.`);
}

export async function recallPreset(name: string) {
  type Answer = Show & { skipped: string[] };
  const { skipped, ...show } = await ask<Answer>(
    "POST",
    route`presets/${name}/recall`,
    fadeFields(),
  );
  receiveShow(show);
  if (skipped.length > 0) say("warning", `Part of “${name}” could not be recalled:`, skipped);
}

export async function renamePreset(name: string, to: string) {
  if (to !== name) await send("PATCH", route`presets/${name}`, { name: to });
}

export const deletePreset = (name: string) => send("DELETE", route`presets/${name}`);

export const newEntry = (preset: string) => ({ preset, seconds: 30, fade: 2, transition: null });

export async function addToPlaylist(name: string) {
  const list = playlist.value;
  if (!list) return;
  await putPlaylist({ ...list, entries: [...list.entries, newEntry(name)] });
  say("done", `Added “${name}” to the playlist.`);
}
