import { useEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../api/request";
import { useAction } from "../state/action";
import { say } from "../state/toasts";
import { stem } from "../text/names";
import { storeNew } from "./store";

export interface Parcel {
  name: string;
  body: Blob | FormData;
}

export const oneEach = (files: File[]): Parcel[] =>
  files.map((file) => ({ name: stem(file.name), body: file }));

/**
 * For a control that takes what is uploaded as its value. If the control has gone by then, its
 * layer may show something else, so the outcome is only told.
 */
export function useUpload<T extends { name: string }>(
  collection: "images" | "fonts",
  onStored: (stored: T) => void,
  parcelsOf = oneEach,
) {
  const { run, busy, error } = useAction();
  const [progress, setProgress] = useState({ name: "", share: 0 });
  const control = useRef({ present: true, onStored }).current;
  control.onStored = onStored;
  useEffect(() => () => void (control.present = false), []);

  async function store({ name, body }: Parcel) {
    const report = (share: number) => setProgress({ name, share });
    report(0);
    try {
      const stored = await storeNew<T>(collection, name, body, { progress: report });
      if (control.present) control.onStored(stored);
      else say("done", `Uploaded “${stored.name}”.`);
    } catch (refusal) {
      if (control.present) throw refusal;
      say("error", `“${name}” was not uploaded:`, [reasonOf(refusal)]);
    }
  }

  const start = (files: File[]) =>
    run(async () => {
      for (const parcel of parcelsOf(files)) await store(parcel);
    });
  return { start, error, progress: busy ? progress : null };
}

export type Upload = ReturnType<typeof useUpload>;
