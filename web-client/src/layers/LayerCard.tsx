import { blends, type Layer } from "../api/types";
import { removeLayer, setMixing } from "../state/changes";
import { useEdit } from "../state/edit";
import { useEffectInfo } from "../state/effects";
import { chosenLayer } from "../state/selection";
import { attempt } from "../state/toasts";
import { capitalised, tidy } from "../text/format";
import { Button } from "../widgets/Button";
import { NumberField, Select, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Slider } from "../widgets/Slider";
import { EffectThumbnail } from "../widgets/Thumbnail";

const blendOptions = blends.map((value) => ({ value, label: capitalised(value) }));

interface Props {
  layer: Layer;
  /** From the bottom. */
  index: number;
  count: number;
  current: boolean;
}

export function LayerCard({ layer, index, count, current }: Props) {
  const { id } = layer;
  const name = useEffectInfo(layer.effect)?.name ?? layer.effect;
  const opacity = useEdit(layer.opacity, (value) => setMixing(id, "opacity", value));
  const blend = useEdit(layer.blend, (value) => setMixing(id, "blend", value));
  const enabled = useEdit(layer.enabled, (value) => setMixing(id, "enabled", value));
  const error = opacity.error ?? blend.error ?? enabled.error;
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
          <EffectThumbnail id={layer.effect} />
          <span class="grow">
            <strong class="clip">{name}</strong>
            <small class="hint clip">
              {id}
              {layer.showing !== layer.effect && " · cannot be drawn"}
            </small>
          </span>
        </button>
        <Switch label="Enabled" value={enabled.value} onChange={enabled.set} />
      </div>
      <div class="row">
        <span class="dim fixed">Opacity</span>
        <Slider label="Opacity" range={{ min: 0, max: 1 }} edit={opacity} />
        <NumberField
          label="Opacity value"
          unit="%"
          value={tidy(opacity.value * 100)}
          onChange={(percent) => opacity.set(percent / 100)}
        />
      </div>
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
          icon="delete"
          label="Remove"
          disabled={count === 1}
          onClick={() => attempt(removeLayer(id))}
        />
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </li>
  );
}
