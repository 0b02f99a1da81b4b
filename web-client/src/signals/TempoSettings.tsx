import { ask } from "../api/request";
import type { Tempo } from "../api/signals";
import type { Option } from "../api/types";
import { MidiPorts } from "../midi/MidiPorts";
import { useEdit } from "../state/edit";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { NumberField, Segments } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { showBeats, useMoving } from "./clocks";
import { NoSound } from "./NoSound";
import { tempo } from "./state";

const sources: Option<Tempo["follow"]>[] = [
  { value: "none", label: "By hand" },
  { value: "audio", label: "Sound" },
  { value: "midi", label: "MIDI clock" },
];

const setTempo = async (fields: Partial<Tempo>) => tempo.set(await ask("PATCH", "tempo", fields));

function BeatLight() {
  const lit = useMoving(30, () => showBeats() % 1 < 0.25);
  return <span class="beat-light" data-lit={lit} />;
}

export function TempoSettings({ settings }: { settings: Tempo }) {
  // A source that went on being followed would undo a typed tempo within a second.
  const bpm = useEdit(settings.bpm, (value) => setTempo({ bpm: value, follow: "none" }));
  const follow = useEdit(settings.follow, (value) => setTempo({ follow: value }));
  const error = bpm.error ?? follow.error;
  return (
    <>
      <div class="row tempo-row">
        <Button onClick={() => attempt(ask("POST", "tempo/tap"))}>Tap</Button>
        <BeatLight />
        <NumberField
          label="Beats a minute"
          unit="bpm"
          range={{ min: 20, max: 300 }}
          value={bpm.value}
          onChange={bpm.set}
        />
      </div>
      <Segments
        label="The tempo follows"
        options={sources}
        value={follow.value}
        onChange={follow.set}
      />
      {settings.follow === "audio" && <NoSound />}
      {settings.follow === "midi" && <MidiPorts />}
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
