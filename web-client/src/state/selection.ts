import type { Layer } from "../api/types";
import { Cell, useCell } from "./cell";
import { show } from "./server";

/** The layer that the controls and the gallery act on. */
export const chosenLayer = new Cell<string | null>(null);

/** Whether the preview moves and sizes layers, instead of steering their effects. */
export const placing = new Cell(false);

/** Until the user chooses, it is the top one that is not pinned, such as a logo is. */
export function currentLayer(): Layer | undefined {
  const layers = show.value?.layers ?? [];
  const chosen = layers.find((layer) => layer.id === chosenLayer.value);
  return chosen ?? layers.filter((layer) => !layer.pinned).at(-1) ?? layers.at(-1);
}

export function useCurrentLayer(): Layer | undefined {
  useCell(show);
  useCell(chosenLayer);
  return currentLayer();
}
