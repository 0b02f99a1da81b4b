import { useState } from "preact/hooks";
import { route } from "../api/request";
import type { Image, ImageUse } from "../api/types";
import { upload } from "../api/upload";
import { useAction } from "../state/action";
import { images } from "../state/server";
import { freeName, stem } from "../text/names";

/** "harbour" for harbour_px.png, harbour_nx.png and the rest. */
function sharedName(files: File[]): string {
  const [first = [], ...others] = files.map((file) => stem(file.name).split(/(?=[-_ .])/));
  const differs = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return first.slice(0, Math.max(0, differs)).join("") || "six faces";
}

/** Several files for an environment are its faces; the server says if they do not make a cube. */
function parcels(files: File[], use: ImageUse): { name: string; body: Blob | FormData }[] {
  if (use === "image" || files.length < 2) {
    return files.map((file) => ({ name: stem(file.name), body: file }));
  }
  const body = new FormData();
  for (const file of files) body.append(file.name, file);
  return [{ name: sharedName(files), body }];
}

/** Uploads under names that are still free, and hands each new image to `onDone`. */
export function useUpload(use: ImageUse, onDone: (name: string) => void) {
  const { run, busy, error } = useAction();
  const [progress, setProgress] = useState({ name: "", share: 0 });
  const start = (files: File[]) =>
    run(async () => {
      const taken: { name: string }[] = [...images.value];
      for (const parcel of parcels(files, use)) {
        const name = freeName(parcel.name, taken);
        const report = (share: number) => setProgress({ name, share });
        report(0);
        const image = await upload<Image>(route`images/${name}`, parcel.body, report);
        taken.push(image);
        if (!image.usable_as.includes(use)) throw new Error(misfit(image, use));
        onDone(image.name);
      }
    });
  return { start, error, progress: busy ? progress : null };
}

export type Upload = ReturnType<typeof useUpload>;

function misfit({ name, width, height }: Image, use: ImageUse): string {
  if (use === "image") return `"${name}" was stored, but it can only be an environment.`;
  return (
    `"${name}" was stored as a flat image. At ${width} × ${height} it is no environment, ` +
    "which is a 2:1 panorama, a cross, or six faces chosen together."
  );
}
