import { useCell } from "../state/cell";
import { chosenLayer, useCurrentLayer } from "../state/selection";
import { show } from "../state/server";
import { Segments, Select } from "../widgets/fields";
import { layerTitle } from "./title";

/** Which layer the controls are for. With a single layer there is nothing to choose. */
export function LayerChoice() {
  const layers = useCell(show)?.layers ?? [];
  const current = useCurrentLayer();
  if (!current || layers.length < 2) return null;
  const options = layers.map((layer, index) => ({
    value: layer.id,
    label: `${index + 1} ${layerTitle(layer)}`,
  }));
  const Choice =
    layers.length <= 3 && options.map(({ label }) => label).join("").length <= 40
      ? Segments
      : Select;
  return (
    <Choice
      label="Layer"
      options={options}
      value={current.id}
      onChange={(id) => chosenLayer.set(id)}
    />
  );
}
