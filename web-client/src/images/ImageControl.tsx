import { useEffect, useState } from "preact/hooks";
import type { ImageParam } from "../api/types";
import { Control, type ControlProps, useParamEdit } from "../controls/Control";
import { below, mediaTitle, useMediaItems, warningFor } from "../media/items";
import { UploadState } from "../uploads/UploadState";
import { FileButton } from "../widgets/Button";
import { useDrop } from "../widgets/drop";
import { Notice } from "../widgets/Notice";
import { ImageThumbnail } from "../widgets/Thumbnail";
import { ImagePicker } from "./ImagePicker";
import { useImageUpload } from "./upload";

export function ImageControl(props: ControlProps<ImageParam>) {
  const { label, type } = props.param;
  const edit = useParamEdit(props);
  const [picking, setPicking] = useState(false);
  const choose = (name: string) => {
    edit.set(name);
    setPicking(false);
  };
  const upload = useImageUpload(type, choose);
  useEffect(upload.clear, [props.actual]);
  const items = useMediaItems();
  const item = items.find(({ name }) => name === props.actual);
  const missing = !item && items.length > 0 && props.actual !== below && props.actual !== "";
  const warning = missing
    ? `“${mediaTitle(props.actual)}” is no longer in Media. Choose another, or upload it again.`
    : (item?.source?.error ?? item?.image?.error ?? (item && warningFor(item, type)));
  return (
    <Control of={props} edit={edit}>
      <div class="image-choice card row" {...useDrop(upload.start)}>
        <button
          type="button"
          class="card-main"
          aria-label={`Choose ${label}`}
          onClick={() => setPicking(true)}
        >
          <ImageThumbnail name={edit.value} />
          <span class="grow">
            <strong class="clip">{mediaTitle(edit.value)}</strong>
            <small class="hint clip">Choose, or drop a file</small>
          </span>
        </button>
        <FileButton icon="upload" label={`Upload ${label}`} onFiles={upload.start} />
      </div>
      {picking ? (
        <ImagePicker
          param={props.param}
          value={edit.value}
          upload={upload}
          onChoose={choose}
          onClose={() => setPicking(false)}
        />
      ) : (
        <UploadState {...upload} />
      )}
      {warning && <Notice tone="warning">{warning}</Notice>}
    </Control>
  );
}
