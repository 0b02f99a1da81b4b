import { useState } from "preact/hooks";
import "./drop.css";

/** Attributes that make an element take dropped files, and light up while they hover. */
export function useDrop(onFiles: (files: File[]) => void) {
  const [over, setOver] = useState(false);
  const bringsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  return {
    "data-dropping": over,
    onDragOver: (event: DragEvent) => setOver(bringsFiles(event)),
    onDragLeave: () => setOver(false),
    onDrop: (event: DragEvent) => {
      setOver(false);
      if (bringsFiles(event)) onFiles([...(event.dataTransfer?.files ?? [])]);
    },
  };
}
