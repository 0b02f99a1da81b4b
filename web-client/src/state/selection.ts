import type { Layer } from "../api/types";
import { Cell, useCell } from "./cell";
import { show } from "./server";

/** The layer that the controls and the gallery act on; at first, the top one that is not pinned. */
export const chosenLayer = new Cell<string | null>(null);

/** Whether the preview moves and sizes layers, instead of steering their effects. */
export const placing = new Cell(false);

const topUnpinned = () => show.value?.layers.filter((layer) => !layer.pinned).at(-1);

export function currentLayer(): Layer | undefined {
  const layers = show.value?.layers;
  return layers?.find((layer) => layer.id === chosenLayer.value) ?? topUnpinned() ?? layers?.at(-1);
}

/** The layer whose effect a tile replaces. A pinned one, such as a logo, is meant to stay. */
export function replaceableLayer(): Layer | undefined {
  const layer = currentLayer();
  return layer?.pinned ? topUnpinned() : layer;
}

export function useCurrentLayer(): Layer | undefined {
  useCell(show);
  useCell(chosenLayer);
  return currentLayer();
}
