import { midi } from "../signals/state";
import { useCell } from "../state/cell";
import { Notice } from "../widgets/Notice";

/** What the server hears, once it listens. */
export function MidiPorts() {
  const settings = useCell(midi);
  if (settings?.error) return <Notice tone="error">{settings.error}</Notice>;
  if (!settings?.listening) return null;
  return settings.ports.length > 0 ? (
    <small class="hint">Listening to {settings.ports.join(", ")}</small>
  ) : (
    <Notice tone="warning">No MIDI device is plugged into the machine that runs Vitrine.</Notice>
  );
}
