import { layerTitle } from "../layers/title";
import { useCell } from "../state/cell";
import { resetPlace, setMixing } from "../state/changes";
import { placing, useCurrentLayer } from "../state/selection";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { fillsCanvas } from "./geometry";

/** Stands under the preview while it is used for placing. */
export function PlaceBar() {
  const layer = useCurrentLayer();
  if (!useCell(placing) || !layer) return null;
  return (
    <div class="place-bar row" role="group" aria-label="Placing">
      <strong class="grow clip">{layerTitle(layer)}</strong>
      <Button
        icon="pin"
        look="quiet"
        label="Pin through every preset"
        pressed={layer.pinned}
        onClick={() => attempt(setMixing(layer.id, "pinned", !layer.pinned))}
      >
        Pin
      </Button>
      <Button
        icon="full"
        look="quiet"
        disabled={fillsCanvas(layer)}
        onClick={() => attempt(resetPlace(layer.id))}
      >
        Full size
      </Button>
      <Button look="primary" onClick={() => placing.set(false)}>
        Done
      </Button>
    </div>
  );
}
