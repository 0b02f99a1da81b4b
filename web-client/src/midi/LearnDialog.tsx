import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/request";
import type { Midi, MidiControl } from "../api/signals";
import { midi } from "../signals/state";
import { useAction } from "../state/action";
import { useCellPart } from "../state/cell";
import { say } from "../state/toasts";
import { Dialog } from "../widgets/Dialog";
import { Select } from "../widgets/fields";
import { Empty, Notice } from "../widgets/Notice";
import { addressName, type Learnable } from "./addresses";
import { controlName, putMapping, sameControl } from "./map";
import { Mappings } from "./Mappings";
import { MidiPorts } from "./MidiPorts";

async function learn({ channel, cc, note }: MidiControl, { value, isSwitch }: Learnable) {
  const address = isSwitch && note !== undefined ? `${value}/toggle` : value;
  const mapping = { channel, cc, note, address };
  const earlier = (midi.value?.map ?? [])
    .filter((one) => sameControl(one, mapping) && one.address !== address)
    .map((one) => `No longer: ${addressName(one.address)}`);
  await putMapping(mapping);
  say("done", `${controlName(mapping)}: ${addressName(address)}`, earlier);
}

interface Props {
  title: string;
  /** With several, as a colour has, the user says which. */
  choices: Learnable[];
  onClose: () => void;
}

/** Gives the next fader or pad that moves its job, and closes. */
export function LearnDialog({ title, choices, onClose }: Props) {
  const [address, setAddress] = useState(choices[0]?.value ?? "");
  /** How many moves there had been when the wait began. null while there is no wait. */
  const [before, setBefore] = useState<number | null>(null);
  const { run, error } = useAction();
  const last = useCellPart(midi, (now) => now?.last);

  // Asking also opens the ports.
  useEffect(
    () => run(async () => setBefore((await ask<Midi>("GET", "midi")).last?.count ?? 0)),
    [],
  );
  useEffect(() => {
    const chosen = choices.find(({ value }) => value === address);
    if (before === null || !last || last.count <= before || !chosen) return;
    setBefore(null);
    run(() => learn(last, chosen).then(onClose));
  }, [before, last]);

  return (
    <Dialog title={title} onClose={onClose}>
      {choices.length > 1 && (
        <Select label="What it moves" options={choices} value={address} onChange={setAddress} />
      )}
      {before !== null && <Empty icon="midi">Move a fader or hit a pad.</Empty>}
      <MidiPorts />
      <Mappings to={choices.map(({ value }) => value)} />
      {error && <Notice tone="error">{error}</Notice>}
    </Dialog>
  );
}
