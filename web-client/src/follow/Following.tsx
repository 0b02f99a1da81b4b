import type { Binding } from "../api/signals";
import { builtInSignals } from "../signals/names";
import { SignalTrouble } from "../signals/SignalTrouble";
import { counted } from "../text/format";
import { useBinding } from "./live";
import { LiveValue } from "./LiveValue";
import type { Target } from "./target";

function sourceName({ signal, wave, seconds, beats }: Binding): string {
  if (wave) return `a ${wave} wave of ${beats ? counted(beats, "beat") : `${seconds} s`}`;
  return builtInSignals.find(({ value }) => value === signal)?.label ?? `“${signal}”`;
}

/** Under a control: what it follows, the value that this gives it, and what is wrong with that. */
export function Following({ target, named }: { target: Target; named?: boolean }) {
  const binding = useBinding(target);
  if (!binding) return null;
  return (
    <>
      <div class="following row">
        <span class="grow clip">
          {named ? `${target.spec.label} follows` : "Follows"} {sourceName(binding)}
        </span>
        <LiveValue target={target} binding={binding} />
      </div>
      {binding.signal && <SignalTrouble needsNumber name={binding.signal} />}
    </>
  );
}
