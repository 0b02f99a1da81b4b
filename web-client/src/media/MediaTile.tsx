import type { ComponentChildren } from "preact";
import { ImageThumbnail } from "../widgets/Thumbnail";
import { Tile } from "../widgets/Tiles";
import { lengthOf, type MediaItem, mediaTitle } from "./items";

function tagOf({ image, source }: MediaItem): string {
  if (source) return `${source.found ? "camera" : "stream"} · ${source.state}`;
  const length = image && lengthOf(image);
  return [length && `▶ ${length}`, image?.warning && "warning"].filter(Boolean).join(" · ");
}

interface Props {
  item: MediaItem;
  current: boolean;
  onClick: () => void;
  action?: ComponentChildren;
}

export function MediaTile({ item, ...tile }: Props) {
  const { name, image, source } = item;
  return (
    <Tile
      {...tile}
      name={mediaTitle(name)}
      description={image?.warning ?? source?.uri ?? ""}
      picture={<ImageThumbnail name={name} />}
      tag={tagOf(item)}
      problem={image?.error ?? source?.error ?? null}
    />
  );
}
