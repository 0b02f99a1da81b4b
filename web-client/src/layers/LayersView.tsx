import { useState } from "preact/hooks";
import { type Effect, mostLayers } from "../api/types";
import { EffectTile, useEffectGrid } from "../gallery/EffectGrid";
import { useCell } from "../state/cell";
import { addLayer } from "../state/changes";
import { useCurrentLayer } from "../state/selection";
import { show } from "../state/server";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { useKeptFocus } from "../widgets/focus";
import { Pane } from "../widgets/Pane";
import { LayerCard } from "./LayerCard";

function NewLayerDialog({ onClose }: { onClose: () => void }) {
  const add = ({ id }: Effect) => {
    attempt(addLayer(id));
    onClose();
  };
  const { fields, grid } = useEffectGrid(
    (effect) => <EffectTile effect={effect} onClick={() => add(effect)} />,
    ["generator", "filter"],
  );
  return (
    <Dialog large title="Add a layer" onClose={onClose}>
      <div class="row">{fields}</div>
      {grid}
    </Dialog>
  );
}

export function LayersView() {
  const layers = useCell(show)?.layers ?? [];
  const current = useCurrentLayer();
  const [adding, setAdding] = useState(false);
  const full = layers.length >= mostLayers;
  useKeptFocus();
  const cards = layers.map((layer, index) => (
    <LayerCard
      key={layer.id}
      layer={layer}
      index={index}
      count={layers.length}
      current={layer === current}
    />
  ));
  const add = (
    <Button icon="add" disabled={full} onClick={() => setAdding(true)}>
      Add layer
    </Button>
  );
  return (
    <Pane name="Layers" actions={add}>
      {full && <small class="hint">A show has {mostLayers} layers at most.</small>}
      <ol class="stack">{cards.reverse()}</ol>
      <small class="hint">
        The top layer is drawn last. Controls and effects act on the one that is outlined.
      </small>
      {adding && <NewLayerDialog onClose={() => setAdding(false)} />}
    </Pane>
  );
}
