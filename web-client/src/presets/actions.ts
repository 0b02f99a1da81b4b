import { ask, reasonOf, request, route, send } from "../api/request";
import type { Show } from "../api/types";
import { putPlaylist } from "../state/documents";
import { fadeFields } from "../state/fade";
import { receiveShow } from "../state/receive";
import { playlist, presets } from "../state/server";
import { say } from "../state/toasts";
import { saveFile } from "../text/export";
import { counted } from "../text/format";
import { freeName, stem } from "../text/names";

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

export async function exportPreset(name: string) {
  saveFile(`${name}.json`, await (await request(route`presets/${name}`)).blob());
}

/** Each file becomes a preset under a name that is still free. One bad file stops no other. */
export async function importPresets(files: File[]) {
  const taken: { name: string }[] = [...presets.value];
  const refusals: string[] = [];
  for (const file of files) {
    const name = freeName(stem(file.name), taken);
    try {
      // With no body, the request would save the present show instead.
      if (!/\S/.test(await file.slice(0, 4096).text())) throw new Error("the file is empty");
      await request(route`presets/${name}`, { method: "PUT", body: file });
      taken.push({ name });
    } catch (error) {
      refusals.push(`${file.name}: ${reasonOf(error)}`);
    }
  }
  const imported = files.length - refusals.length;
  if (imported > 0) say("done", `Imported ${counted(imported, "preset")}.`);
  if (refusals.length > 0) say("error", "Not imported:", refusals);
}

export const newEntry = (preset: string) => ({ preset, seconds: 30, fade: 2, transition: null });

export async function addToPlaylist(name: string) {
  const list = playlist.value;
  if (!list) return;
  await putPlaylist({ ...list, entries: [...list.entries, newEntry(name)] });
  say("done", `Added “${name}” to the playlist.`);
}
