import { onlyIfNew, route, send } from "../api/request";
import type { Image, NewEntry } from "../api/types";
import { centredRect, fullRect } from "../placement/geometry";
import { appendEntries, currentPlaylist, newEntry, withNew } from "../playlist/lists";
import { underFreeName } from "../presets/actions";
import { addLayer, changeLayer } from "../state/changes";
import { playlistEditor } from "../state/documents";
import { chosenLayer, placing } from "../state/selection";
import { aspectOf, show, status } from "../state/server";
import { openView } from "../state/view";
import { pictureEffect, textEffect } from "./effects";
import { type MediaItem, mediaTitle } from "./items";

const newLayerShare = 0.3;
/** A live source's shape is not known before it is shown. */
const usualShape = 16 / 9;

/** Takes the bottom layer, or goes under it if that is pinned. */
export async function showAsBackground({ name }: MediaItem) {
  const bottom = show.value?.layers[0];
  const params = { image: name };
  if (!bottom || bottom.pinned) return addLayer(pictureEffect, { params, index: 0 });
  const whole = { rect: fullRect, angle: 0, opacity: 1, enabled: true };
  await changeLayer(bottom.id, { effect: pictureEffect, params, ...whole });
  chosenLayer.set(bottom.id);
  placing.set(false);
}

export async function showAsLayer({ name, image }: MediaItem) {
  const shape = image ? image.width / image.height : usualShape;
  const rect = centredRect(shape, aspectOf(status.value), newLayerShare);
  await addLayer(pictureEffect, { params: { image: name }, rect });
  placing.set(true);
}

export async function addText() {
  await addLayer(textEffect, { rect: [0.1, 0.72, 0.8, 0.2] });
  placing.set(true);
  openView("controls");
}

/** Saves a preset that shows just this, for each item. A video's entry lasts as long as it does. */
async function entriesFor(items: MediaItem[], seconds?: number): Promise<NewEntry[]> {
  // A recall would skip a layer that has a pinned one's id.
  const id = show.value?.layers.find(({ pinned }) => !pinned)?.id ?? "slide";
  const entries = [];
  for (const { name: image, image: file } of items) {
    const layers = [{ id, effect: pictureEffect, params: { image } }];
    const { name } = await underFreeName(mediaTitle(image), (free) =>
      send("PUT", route`presets/${free}`, { layers }, onlyIfNew),
    );
    entries.push({ ...newEntry(name), ...timingOf(file, seconds) });
  }
  return entries;
}

function timingOf(file: Image | undefined, seconds?: number): Partial<NewEntry> {
  const fadeFor = (length: number) => Math.min(1, length / 4);
  if (file?.seconds) return { until: "clip", fade: fadeFor(file.seconds) };
  return seconds ? { seconds, fade: fadeFor(seconds) } : {};
}

export async function addMediaToPlaylist(item: MediaItem) {
  await appendEntries(await entriesFor([item]));
}

/** The slides go first, so that they are what starts to play. */
export async function startSlideShow(items: MediaItem[], seconds: number, keepOthers: boolean) {
  const slides = await entriesFor(items, seconds);
  const edit = playlistEditor(currentPlaylist()?.name);
  await edit(() => ({ playing: false }));
  await edit(({ entries }) => ({
    entries: withNew(...slides, ...(keepOthers ? entries : [])),
    playing: true,
  }));
  openView("playlist");
}
