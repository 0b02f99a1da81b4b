import type { Image, ImageUse } from "../api/types";
import { stem } from "../text/names";
import { oneEach, type Parcel, useUpload } from "../uploads/choice";

/** "harbour" for harbour_px.png, harbour_nx.png and the rest. */
function sharedName(files: File[]): string {
  const [first = [], ...others] = files.map((file) => stem(file.name).split(/(?=[-_ .])/));
  const differs = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return first.slice(0, Math.max(0, differs)).join("") || "six faces";
}

/** Several files for an environment are its faces; the server says if they do not make a cube. */
function asFaces(files: File[]): Parcel[] {
  if (files.length < 2) return oneEach(files);
  const body = new FormData();
  for (const file of files) body.append(file.name, file);
  return [{ name: sharedName(files), body }];
}

/** Hands each new image that suits `use` to `onDone`. */
export function useImageUpload(use: ImageUse, onDone: (name: string) => void) {
  const take = (image: Image) => {
    if (!image.usable_as.includes(use)) throw new Error(misfit(image, use));
    onDone(image.name);
  };
  return useUpload("images", take, use === "environment" ? asFaces : oneEach);
}

function misfit({ name, kind, width, height }: Image, use: ImageUse): string {
  if (use === "image") return `"${name}" was stored, but it can only be an environment.`;
  if (kind === "video") return `"${name}" was stored, but a video cannot be an environment.`;
  return (
    `"${name}" was stored as a flat image. At ${width} × ${height} it is no environment, ` +
    "which is a 2:1 panorama, a cross, or six faces chosen together."
  );
}
