import type { ComponentChildren } from "preact";
import type { ImageParam } from "../api/types";
import { ImageThumbnail } from "../widgets/Thumbnail";
import { Tile } from "../widgets/Tiles";
import { lengthOf, type MediaItem, mediaTitle, warningFor } from "./items";

function tagOf({ image, source }: MediaItem, warning: string | null): string {
  if (source) return `${source.found ? "camera" : "stream"} · ${source.state}`;
  const length = image && lengthOf(image);
  return [length && `▶ ${length}`, warning && "warning"].filter(Boolean).join(" · ");
}

interface Props {
  item: MediaItem;
  use: ImageParam["type"];
  current: boolean;
  onClick: () => void;
  action?: ComponentChildren;
}

export function MediaTile({ item, use, ...tile }: Props) {
  const { name, image, source } = item;
  const warning = warningFor(item, use);
  return (
    <Tile
      {...tile}
      name={mediaTitle(name)}
      description={warning ?? source?.uri ?? ""}
      picture={<ImageThumbnail name={name} />}
      tag={tagOf(item, warning)}
      problem={image?.error ?? source?.error ?? null}
    />
  );
}
