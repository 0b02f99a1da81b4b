import type { ComponentChildren } from "preact";
import { useDrop } from "../widgets/drop";
import { Icon } from "../widgets/Icon";
import { uploadFiles } from "./batches";
import { Uploads } from "./Uploads";

/** Takes the files that are dropped on no control in it. */
export function DropAnywhere({ children }: { children: ComponentChildren }) {
  return (
    <div class="drop-anywhere" {...useDrop(uploadFiles)}>
      {children}
      <Uploads />
      <p class="drop-invitation row">
        <Icon name="upload" />
        Drop pictures, videos, fonts, presets or shaders
      </p>
    </div>
  );
}
