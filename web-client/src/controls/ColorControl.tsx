import type { ColorParam, Quad } from "../api/types";
import { TypedField } from "../widgets/fields";
import { Slider } from "../widgets/Slider";
import { Control, type ControlProps, useParamEdit } from "./Control";

export const toHex = (channels: number[]) =>
  `#${channels
    .map((one) =>
      Math.round(one * 255)
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;

/** Reads #rgb, #rrggbb and both with alpha; the # may be left out. */
export function fromHex(text: string, alpha: number): Quad | null {
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1];
  const pairs = (digits && digits.length < 6 ? digits.replace(/./g, "$&$&") : digits)?.match(/../g);
  if (!pairs) return null;
  const [red = 0, green = 0, blue = 0, given = alpha] = pairs.map(
    (pair) => parseInt(pair, 16) / 255,
  );
  return [red, green, blue, given];
}

export function ColorControl(props: ControlProps<ColorParam>) {
  const { label } = props.param;
  const edit = useParamEdit(props);
  const [red, green, blue, alpha] = edit.value;
  const solid = toHex([red, green, blue]);

  const take = (text: string, defaultAlpha: number) => {
    const color = fromHex(text, defaultAlpha);
    if (color) edit.set(color);
  };

  const field = (
    <>
      <input
        type="color"
        class="swatch"
        aria-label={label}
        value={solid}
        onInput={({ currentTarget }) => take(currentTarget.value, alpha)}
      />
      <TypedField
        label={`${label} value`}
        value={alpha < 1 ? toHex(edit.value) : solid}
        check={(text) => (fromHex(text, 1) ? null : "Write a colour like #ff8800.")}
        onChange={(text) => take(text, 1)}
      />
    </>
  );
  const setAlpha = (to: number) => edit.set([red, green, blue, to]);
  return (
    <Control of={props} edit={edit} field={field}>
      <div class="control-alpha row">
        <span class="fixed">Alpha</span>
        <Slider
          label={`${label} alpha`}
          range={{ min: 0, max: 1 }}
          edit={{ value: alpha, set: setAlpha, hold: edit.hold }}
        />
      </div>
    </Control>
  );
}
