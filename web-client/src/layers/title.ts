import type { Layer } from "../api/types";
import { pictureEffect, textEffect } from "../media/effects";
import { mediaTitle } from "../media/items";
import { effectName } from "../state/effects";

/** The image of a layer that only shows one. */
export const pictureOf = ({ effect, params: { image } }: Layer) =>
  effect === pictureEffect && typeof image === "string" ? image : null;

/** Pictures and texts go by what they show, since a show may have many of each. */
export function layerTitle(layer: Layer): string {
  const { text } = layer.params;
  const shown = layer.effect === textEffect && typeof text === "string" ? text : "";
  const words = shown
    .slice(0, 200)
    .replace(/\{clock:[^}]*\}/g, "")
    .trim()
    .slice(0, 60);
  return mediaTitle(pictureOf(layer) ?? "") || words || effectName(layer.effect);
}
