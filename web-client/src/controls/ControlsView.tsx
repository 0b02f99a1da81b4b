import type { Layer } from "../api/types";
import { EditButton } from "../editor/open";
import { EffectNotes } from "../gallery/EffectNotes";
import { EffectProblem } from "../gallery/EffectProblem";
import { LayerChoice } from "../layers/LayerChoice";
import { VideoSettings } from "../layers/VideoSettings";
import { fillsCanvas } from "../placement/geometry";
import { EffectSound } from "../signals/NoSound";
import { useCell } from "../state/cell";
import { resetParams } from "../state/changes";
import { effectName, useEffectInfo, useParams } from "../state/effects";
import { placing, useCurrentLayer } from "../state/selection";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { Empty, Notice } from "../widgets/Notice";
import { Pane } from "../widgets/Pane";
import { copyCurl, layerCurl } from "./curl";
import { ParamGroups } from "./ParamGroups";

function LayerControls({ layer }: { layer: Layer }) {
  const effect = useEffectInfo(layer.effect);
  const params = useParams(layer.effect);
  const placed = useCell(placing);
  const actions = (
    <>
      {!fillsCanvas(layer) && (
        <Button
          icon="place"
          label="Move and size"
          pressed={placed}
          onClick={() => placing.set(!placed)}
        />
      )}
      {effect && <EditButton effect={effect} worded />}
      <Button icon="terminal" label="Copy as curl" onClick={() => copyCurl(layerCurl(layer))} />
      <Button icon="reset" label="Reset all" onClick={() => attempt(resetParams(layer))} />
    </>
  );
  return (
    <Pane name="Controls" title={effectName(layer.effect)} actions={actions}>
      <LayerChoice />
      {layer.showing !== layer.effect && (
        <Notice tone="warning">
          {effect ? "This effect cannot be drawn." : "This effect is not installed."}
          {layer.showing && ` ${effectName(layer.showing)} is shown in its place.`}
        </Notice>
      )}
      {effect?.error && <EffectProblem effect={effect} />}
      <EffectSound effect={layer.effect} />
      {effect?.description && <p class="dim description">{effect.description}</p>}
      {effect && <EffectNotes effect={effect} />}
      {params && <ParamGroups key={`${layer.id}/${layer.effect}`} params={params} layer={layer} />}
      <VideoSettings key={layer.id} layer={layer} />
      {params?.length === 0 && <Empty icon="controls">This effect has no controls.</Empty>}
    </Pane>
  );
}

export function ControlsView() {
  const layer = useCurrentLayer();
  return layer ? <LayerControls layer={layer} /> : null;
}
