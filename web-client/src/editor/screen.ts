import type { Effect, Layer, Show } from "../api/types";
import { choose } from "../gallery/EffectsView";

export const layerShowing = (show: Show | null, effect: Effect | null): Layer | undefined =>
  show?.layers.filter((layer) => layer.effect === effect?.id).at(-1);

/** As a press on its tile would, except that a transition has no picture of its own. */
export function putOnScreen(effect: Effect) {
  if (effect.kind !== "transition") choose(effect);
}
