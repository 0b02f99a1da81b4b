import { useEffect, useState } from "preact/hooks";
import type { Effect } from "../api/types";
import { EditButton, NewShaderButton } from "../editor/open";
import { useCell, useCellPart } from "../state/cell";
import { addLayer, setEffect } from "../state/changes";
import { canShow, useEffectInfo } from "../state/effects";
import { fadeSeconds, transition } from "../state/fade";
import { chosenLayer, replaceableLayer } from "../state/selection";
import { show } from "../state/server";
import { attempt, say } from "../state/toasts";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { EffectTile, useEffectGrid } from "./EffectGrid";
import { EffectProblem } from "./EffectProblem";
import { Library } from "./Library";
import { ReplacedLayer } from "./ReplacedLayer";

function toggleTransition({ id, name }: Effect) {
  const chosen = transition.value !== id;
  transition.set(chosen ? id : null);
  if (chosen && fadeSeconds.value === 0) fadeSeconds.set(1);
  say("done", chosen ? `Fades now go through ${name}.` : "Fades are now cross-fades.");
}

async function addOnTop({ id, name }: Effect) {
  await addLayer(id);
  say("done", `Added ${name} as a new layer.`);
}

export function choose(effect: Effect) {
  const layer = replaceableLayer();
  if (effect.kind === "transition") return toggleTransition(effect);
  if (!layer) return attempt(addOnTop(effect));
  if (layer.id !== chosenLayer.value) chosenLayer.set(null);
  // On the bottom layer a filter would have nothing to work on.
  const needsBase = effect.kind === "filter" && layer === show.value?.layers[0];
  attempt(needsBase ? addOnTop(effect) : setEffect(layer.id, effect.id));
}

/** Closes by itself once the effect is well again. */
function ProblemDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const effect = useEffectInfo(id);
  const well = !effect || canShow(effect);
  useEffect(() => (well ? onClose() : undefined), [well]);
  if (well) return null;
  return (
    <Dialog title={effect.name || id} onClose={onClose}>
      <EffectProblem effect={effect} />
      {effect.path && <code class="dim">{effect.path}</code>}
    </Dialog>
  );
}

export function EffectsView() {
  useCell(chosenLayer);
  const shown = useCellPart(show, () => replaceableLayer()?.effect);
  const through = useCell(transition);
  const [examined, setExamined] = useState<string | null>(null);
  const { fields, grid } = useEffectGrid((effect) => (
    <EffectTile
      effect={effect}
      current={effect.id === shown || effect.id === through}
      onClick={() => (canShow(effect) ? choose(effect) : setExamined(effect.id))}
      action={
        !canShow(effect) || effect.kind === "transition" ? (
          <EditButton effect={effect} />
        ) : (
          <Button
            once
            icon="add"
            label={`Add ${effect.name} as a layer`}
            onClick={() => attempt(addOnTop(effect))}
          />
        )
      }
    />
  ));
  return (
    <Library name="Effects" tools={[fields, <NewShaderButton key="new" />]}>
      <ReplacedLayer />
      {grid}
      {examined !== null && <ProblemDialog id={examined} onClose={() => setExamined(null)} />}
    </Library>
  );
}
