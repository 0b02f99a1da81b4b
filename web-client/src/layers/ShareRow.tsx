import type { Edit } from "../state/edit";
import { tidy } from "../text/format";
import { NumberField } from "../widgets/fields";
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
        range={{ min: 0, max: 100 }}
        value={tidy(edit.value * 100)}
        onChange={(percent) => edit.set(percent / 100)}
      />
    </div>
  );
}
