import { useState } from "preact/hooks";
import type { ImageParam } from "../api/types";
import { Control, type ControlProps, useParamEdit } from "../controls/Control";
import { FileButton } from "../widgets/Button";
import { useDrop } from "../widgets/drop";
import { ImageThumbnail } from "../widgets/Thumbnail";
import { ImagePicker, imageTitle } from "./ImagePicker";
import { useUpload } from "./upload";
import { UploadState } from "./UploadState";

export function ImageControl(props: ControlProps<ImageParam>) {
  const { label, type } = props.param;
  const edit = useParamEdit(props);
  const [picking, setPicking] = useState(false);
  const choose = (name: string) => {
    edit.set(name);
    setPicking(false);
  };
  const upload = useUpload(type, choose);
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
            <strong class="clip">{imageTitle(edit.value)}</strong>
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
        <UploadState upload={upload} />
      )}
    </Control>
  );
}
