import type { Edit } from "../state/edit";
import { tidy } from "../text/format";
import { NumberField } from "../widgets/fields";
import { clamp } from "../widgets/scale";
import { Slider } from "../widgets/Slider";

/** A value from 0 to 1, shown in percent. */
export function ShareRow({ label, edit }: { label: string; edit: Edit<number> }) {
  return (
    <div class="row">
      <span class="dim fixed">{label}</span>
      <Slider label={label} range={{ min: 0, max: 1 }} edit={edit} />
      <NumberField
        label={`${label} value`}
        unit="%"
        value={tidy(edit.value * 100)}
        onChange={(percent) => edit.set(clamp(percent / 100, 0, 1))}
      />
    </div>
  );
}
