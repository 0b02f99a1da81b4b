import type { Layer } from "../api/types";
import { Cell, useCell } from "./cell";
import { show } from "./server";

/** The layer that the controls and the gallery act on; the top one until the user chooses. */
export const chosenLayer = new Cell<string | null>(null);

export function currentLayer(): Layer | undefined {
  const layers = show.value?.layers;
  return layers?.find((layer) => layer.id === chosenLayer.value) ?? layers?.at(-1);
}

export function useCurrentLayer(): Layer | undefined {
  useCell(show);
  useCell(chosenLayer);
  return currentLayer();
}
