import { useEffect, useRef, useState } from "preact/hooks";
import { ask, reasonOf } from "../api/request";
import type { Layer } from "../api/types";
import { useAction } from "../state/action";
import { currentLayer } from "../state/selection";
import { say } from "../state/toasts";
import { stem } from "../text/names";
import { storeNew } from "./store";

export interface Parcel {
  name: string;
  body: Blob | FormData;
}

export const oneEach = (files: File[]): Parcel[] =>
  files.map((file) => ({ name: stem(file.name), body: file }));

/** Asked afresh: a tab that is hidden through a long upload gets no events. */
async function isUnchanged(layer: Layer | undefined) {
  const layers = await ask<Layer[]>("GET", "layers").catch(() => []);
  return layers.some(({ id, effect }) => id === layer?.id && effect === layer.effect);
}

/**
 * For a control of the chosen layer that takes what is uploaded as its value. If the control has
 * gone by then, or the layer shows something else, the outcome is only told.
 */
export function useUpload<T extends { name: string }>(
  collection: "images" | "fonts",
  onStored: (stored: T) => void,
  parcelsOf = oneEach,
) {
  const { run, busy, error, clear } = useAction();
  const [progress, setProgress] = useState({ name: "", share: 0 });
  const control = useRef({ present: true, onStored }).current;
  control.onStored = onStored;
  useEffect(() => () => void (control.present = false), []);

  async function store({ name, body }: Parcel, layer: Layer | undefined) {
    const report = (share: number) => setProgress({ name, share });
    report(0);
    try {
      const stored = await storeNew<T>(collection, name, body, { progress: report });
      if ((await isUnchanged(layer)) && control.present) control.onStored(stored);
      else say("done", `Uploaded “${stored.name}”.`);
    } catch (refusal) {
      if (control.present) throw refusal;
      say("error", `“${name}” was not uploaded:`, [reasonOf(refusal)]);
    }
  }

  const start = (files: File[]) =>
    run(async () => {
      const layer = currentLayer();
      for (const parcel of parcelsOf(files)) await store(parcel, layer);
    });
  return { start, error, clear, progress: busy ? progress : null };
}

export type Upload = ReturnType<typeof useUpload>;
