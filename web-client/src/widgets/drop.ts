import { useState } from "preact/hooks";
import "./drop.css";

/**
 * Attributes that make an element take dropped files, and light up while they hover. Of
 * two such elements, one inside the other, the inner takes them.
 */
export function useDrop(onFiles: (files: File[]) => void) {
  const [over, setOver] = useState(false);
  const bringsFiles = ({ dataTransfer, target, currentTarget }: DragEvent) =>
    Boolean(dataTransfer?.types.includes("Files")) &&
    (target as Element).closest("[data-dropping]") === currentTarget;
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
