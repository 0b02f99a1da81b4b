import { useState } from "preact/hooks";
import type { ImageParam } from "../api/types";
import { canDelete, DeleteDialog } from "../media/DeleteDialog";
import { below, type MediaItem, mediaTitle, useMediaItems } from "../media/items";
import { MediaTile } from "../media/MediaTile";
import { search } from "../text/search";
import type { Upload } from "../uploads/choice";
import { UploadState } from "../uploads/UploadState";
import { Button, FileButton } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { useDrop } from "../widgets/drop";
import { SearchField } from "../widgets/fields";
import { Tiles } from "../widgets/Tiles";

const advice = {
  image: "Drop a picture or a video here. Streams are added under Media.",
  environment: "Drop a 2:1 panorama, a cross, or six faces together here.",
};

interface Props {
  param: ImageParam;
  value: string;
  upload: Upload;
  onChoose: (name: string) => void;
  onClose: () => void;
}

export function ImagePicker({ param, value, upload, onChoose, onClose }: Props) {
  const [query, setQuery] = useState("");
  const [doomed, setDoomed] = useState<MediaItem | null>(null);
  const all: MediaItem[] = [{ name: below }, ...useMediaItems()];
  const offered = all.filter(({ image }) => (image?.usable_as ?? ["image"]).includes(param.type));
  const found = search(offered, query, ({ name }) => [mediaTitle(name), name]);
  return (
    <Dialog large title={param.label} onClose={onClose}>
      <div class="dialog-fill stack" {...useDrop(upload.start)}>
        <div class="row">
          <SearchField label="Search images" value={query} onChange={setQuery} />
          <FileButton icon="upload" look="primary" onFiles={upload.start}>
            Upload
          </FileButton>
        </div>
        <UploadState {...upload} />
        <Tiles label="Images" items={found} keyOf={({ name }) => name}>
          {(item) => (
            <MediaTile
              item={item}
              use={param.type}
              current={item.name === value}
              onClick={() => onChoose(item.name)}
              action={
                canDelete(item) && (
                  <Button
                    icon="delete"
                    label={`Delete ${mediaTitle(item.name)}`}
                    onClick={() => setDoomed(item)}
                  />
                )
              }
            />
          )}
        </Tiles>
        <small class="hint">{advice[param.type]}</small>
      </div>
      {doomed && <DeleteDialog item={doomed} onClose={() => setDoomed(null)} />}
    </Dialog>
  );
}
