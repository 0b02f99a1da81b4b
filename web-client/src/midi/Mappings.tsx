import type { MidiMapping } from "../api/signals";
import { midi } from "../signals/state";
import { useCell } from "../state/cell";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { addressName } from "./addresses";
import { controlName, removeMapping, sameControl } from "./map";

/** All mappings, or those to some addresses. The one that moved last is outlined. */
export function Mappings({ to }: { to?: string[] }) {
  const { map = [], last } = useCell(midi) ?? {};
  const wanted = ({ address }: MidiMapping) =>
    to?.some((one) => `${address}/`.startsWith(`${one}/`)) ?? true;
  const shown = map.filter(wanted);
  if (shown.length === 0) return null;
  return (
    <ul class="stack tight" aria-label="Mappings">
      {shown.map((mapping) => (
        <li
          key={JSON.stringify(mapping)}
          class={last && sameControl(last, mapping) ? "card row current" : "card row"}
        >
          <div class="grow" title={mapping.address}>
            {addressName(mapping.address)}
            <small class="hint">{controlName(mapping)}</small>
          </div>
          <Button
            once
            icon="delete"
            label={`Forget ${controlName(mapping)}`}
            onClick={() => attempt(removeMapping(mapping))}
          />
        </li>
      ))}
    </ul>
  );
}
