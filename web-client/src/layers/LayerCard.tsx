import type { Layer } from "../api/types";
import { LayerFollowing } from "../follow/LayerFollowing";
import { blendOptions, propertyTarget } from "../follow/target";
import { PlaceFields } from "../placement/PlaceFields";
import { removeLayer, setMixing } from "../state/changes";
import { useEdit } from "../state/edit";
import { useEffectInfo } from "../state/effects";
import { chosenLayer } from "../state/selection";
import { attempt } from "../state/toasts";
import { sayUndoable } from "../undo/actions";
import { Button } from "../widgets/Button";
import { Select, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Setting } from "../widgets/Pane";
import { EffectThumbnail, ImageThumbnail } from "../widgets/Thumbnail";
import { ShareRow } from "./ShareRow";
import { layerTitle, pictureOf } from "./title";
import { VideoSettings } from "./VideoSettings";

interface Props {
  layer: Layer;
  /** From the bottom. */
  index: number;
  count: number;
  current: boolean;
}

export function LayerCard({ layer, index, count, current }: Props) {
  const { id } = layer;
  useEffectInfo(layer.effect);
  const picture = pictureOf(layer);
  const opacity = useEdit(layer.opacity, (value) => setMixing(id, "opacity", value));
  const blend = useEdit(layer.blend, (value) => setMixing(id, "blend", value));
  const enabled = useEdit(layer.enabled, (value) => setMixing(id, "enabled", value));
  const pinned = useEdit(layer.pinned, (value) => setMixing(id, "pinned", value));
  const error = opacity.error ?? blend.error ?? enabled.error ?? pinned.error;
  const remove = async () => sayUndoable(`Removed ${layerTitle(layer)}.`, await removeLayer(id));
  const moveTo = (place: number) => attempt(setMixing(id, "index", place));
  return (
    <li
      class={current ? "card stack tight current" : "card stack tight"}
      aria-label={`Layer ${id}`}
    >
      <div class="row">
        <button
          type="button"
          class="card-main"
          aria-current={current}
          onClick={() => chosenLayer.set(id)}
        >
          {picture ? <ImageThumbnail name={picture} /> : <EffectThumbnail id={layer.effect} />}
          <span class="grow">
            <strong class="clip">{layerTitle(layer)}</strong>
            <small class="hint clip">
              {id}
              {layer.pinned && " · pinned"}
              {layer.showing !== layer.effect && " · cannot be drawn"}
            </small>
          </span>
        </button>
        <Switch label="Enabled" value={enabled.value} onChange={enabled.set} />
      </div>
      <ShareRow label="Opacity" edit={opacity} target={propertyTarget(layer, "opacity")} />
      <VideoSettings layer={layer} />
      <div class="row">
        <div class="grow">
          <Select label="Blend" options={blendOptions} value={blend.value} onChange={blend.set} />
        </div>
        <Button
          icon="up"
          label="Move up"
          disabled={index === count - 1}
          onClick={() => moveTo(index + 1)}
        />
        <Button
          icon="down"
          label="Move down"
          disabled={index === 0}
          onClick={() => moveTo(index - 1)}
        />
        <Button
          once
          icon="delete"
          label="Remove"
          disabled={count === 1}
          onClick={() => attempt(remove())}
        />
      </div>
      {current && (
        <>
          <Setting label="Pinned" hint="It stays on top through every preset.">
            <Switch label="Pinned" value={pinned.value} onChange={pinned.set} />
          </Setting>
          <PlaceFields layer={layer} />
        </>
      )}
      <LayerFollowing layer={layer} current={current} />
      {error && <Notice tone="error">{error}</Notice>}
    </li>
  );
}
