import { useMemo } from "preact/hooks";
import type { Image, ImageParam, Source } from "../api/types";
import { useCell } from "../state/cell";
import { images, sources } from "../state/server";
import { duration } from "../text/format";

/** Anything that an image parameter can name. */
export interface MediaItem {
  /** The parameter's value. */
  name: string;
  image?: Image;
  source?: Source;
}

export const below = "@below";
export const guestQr = "@guest-qr";
export const sourcePrefix = "@source/";

const builtInTitles = new Map([
  [below, "The layers below"],
  [guestQr, "Guests' QR code"],
  ["@fine-sky", "sky, for 1080p"],
  ["@noise", "Noise"],
  ["@black", "Black"],
]);

export function mediaTitle(name: string): string {
  if (!name.startsWith(sourcePrefix)) return builtInTitles.get(name) ?? name;
  const own = name.slice(sourcePrefix.length);
  return sources.value.find((source) => source.name === own)?.label ?? own;
}

export const itemOf = (image: Image): MediaItem => ({ name: image.name, image });

/** The user's files, then the live sources, then what is built in. */
export function mediaItems(): MediaItem[] {
  const files = images.value.map(itemOf);
  return [
    ...files.filter(({ image }) => !image?.builtin),
    ...sources.value.map((source) => ({ name: sourcePrefix + source.name, source })),
    ...files.filter(({ image }) => image?.builtin),
  ];
}

export const useMediaItems = () => useMemo(mediaItems, [useCell(images), useCell(sources)]);

export const isFlat = ({ image }: MediaItem) => image?.usable_as.includes("image") ?? true;

/** What can be an environment is warned of only as one: most photos have a cross's proportions. */
export const warningFor = ({ image }: MediaItem, use: ImageParam["type"]) =>
  use === "image" && image?.usable_as.includes("environment") ? null : (image?.warning ?? null);

export const lengthOf = ({ seconds }: Image) =>
  seconds === null ? null : seconds < 10 ? `${Number(seconds.toFixed(1))} s` : duration(seconds);
