import type { Layer, Quad } from "../api/types";
import { useCell } from "../state/cell";
import { placing } from "../state/selection";
import { tidy } from "../text/format";
import { Button } from "../widgets/Button";
import { NumberField } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { clamp } from "../widgets/scale";
import { usePlaceEdit } from "./edit";

/** With the least of each in percent. The most is 400. */
const sides = [
  ["Left", -400],
  ["Top", -400],
  ["Width", 0.1],
  ["Height", 0.1],
] as const;

/** The way to place a layer on the preview and, while that goes on, its place in numbers. */
export function PlaceFields({ layer }: { layer: Layer }) {
  const { rect, angle } = usePlaceEdit(layer);
  const active = useCell(placing);
  const error = rect.error ?? angle.error;
  const setSide = (side: number, percent: number) =>
    rect.set(rect.value.map((share, at) => (at === side ? percent / 100 : share)) as Quad);
  return (
    <>
      <Button icon="place" pressed={active} onClick={() => placing.set(!active)}>
        Move and size
      </Button>
      {active && (
        <div class="place-fields">
          {sides.map(([label, least], side) => (
            <div key={label}>
              <small class="hint">{label}</small>
              <NumberField
                label={label}
                unit="%"
                value={tidy(Math.round((rect.value[side] ?? 0) * 1000) / 10)}
                onChange={(percent) => setSide(side, clamp(percent, least, 400))}
              />
            </div>
          ))}
          <div>
            <small class="hint">Angle</small>
            <NumberField
              label="Angle"
              unit="°"
              value={angle.value}
              onChange={(degrees) => angle.set(degrees % 360)}
            />
          </div>
        </div>
      )}
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
