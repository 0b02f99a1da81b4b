import { useState } from "preact/hooks";
import { route, send } from "../api/request";
import type { Image, ImageParam } from "../api/types";
import { useCell } from "../state/cell";
import { images } from "../state/server";
import { search } from "../text/search";
import { Button, FileButton } from "../widgets/Button";
import { Dialog, FormDialog } from "../widgets/Dialog";
import { useDrop } from "../widgets/drop";
import { SearchField } from "../widgets/fields";
import { ImageThumbnail } from "../widgets/Thumbnail";
import { Tile, Tiles } from "../widgets/Tiles";
import type { Upload } from "./upload";
import { UploadState } from "./UploadState";

const below: Pick<Image, "name" | "builtin"> = { name: "@below", builtin: true };

export const imageTitle = (name: string) => (name === below.name ? "The layers below" : name);

const advice = {
  image: "Drop a JPEG, PNG, BMP, TGA or HDR file here.",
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
  const [doomed, setDoomed] = useState<string | null>(null);
  const usable = useCell(images).filter((image) => image.usable_as.includes(param.type));
  const offered = param.type === "image" ? [below, ...usable] : usable;
  const found = search(offered, query, ({ name }) => [imageTitle(name), name]);
  return (
    <Dialog large title={param.label} onClose={onClose}>
      <div class="dialog-fill stack" {...useDrop(upload.start)}>
        <div class="row">
          <SearchField label="Search images" value={query} onChange={setQuery} />
          <FileButton icon="upload" look="primary" onFiles={upload.start}>
            Upload
          </FileButton>
        </div>
        <UploadState upload={upload} />
        <Tiles label="Images" items={found} keyOf={({ name }) => name}>
          {({ name, builtin }) => (
            <Tile
              name={imageTitle(name)}
              picture={<ImageThumbnail name={name} />}
              current={name === value}
              onClick={() => onChoose(name)}
              action={
                !builtin && (
                  <Button icon="delete" label={`Delete ${name}`} onClick={() => setDoomed(name)} />
                )
              }
            />
          )}
        </Tiles>
        <small class="hint">{advice[param.type]}</small>
      </div>
      {doomed !== null && (
        <FormDialog
          title="Delete this image?"
          verb="Delete"
          danger
          onSubmit={() => send("DELETE", route`images/${doomed}`)}
          onClose={() => setDoomed(null)}
        >
          <p>“{doomed}” is removed from the server for good.</p>
        </FormDialog>
      )}
    </Dialog>
  );
}
