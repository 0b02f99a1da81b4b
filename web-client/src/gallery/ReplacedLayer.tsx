import { layerTitle } from "../layers/title";
import { useCell } from "../state/cell";
import { chosenLayer, replaceableLayer } from "../state/selection";
import { show } from "../state/server";
import { Select } from "../widgets/fields";

/** Says which layer a tile will replace, once there is more than one. */
export function ReplacedLayer() {
  const layers = useCell(show)?.layers ?? [];
  useCell(chosenLayer);
  const replaced = replaceableLayer();
  if (layers.length < 2 && replaced) return null;
  const options = layers.flatMap((layer, index) =>
    layer.pinned ? [] : { value: layer.id, label: `Layer ${index + 1}: ${layerTitle(layer)}` },
  );
  return (
    <div class="replaced-layer row">
      <span class="dim fixed">{replaced ? "A tile replaces" : "A tile adds a layer."}</span>
      {replaced && (
        <Select
          label="Layer that a tile replaces"
          options={options}
          value={replaced.id}
          onChange={(id) => chosenLayer.set(id)}
        />
      )}
    </div>
  );
}
