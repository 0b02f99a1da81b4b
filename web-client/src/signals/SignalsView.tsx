import { useState } from "preact/hooks";
import { MidiSettings } from "../midi/MidiSettings";
import { useCell } from "../state/cell";
import { Button } from "../widgets/Button";
import { Group, Pane } from "../widgets/Pane";
import { CurlLine } from "./CurlLine";
import { FeedDialog } from "./FeedDialog";
import { isBuiltIn, useSignalNames } from "./names";
import { SignalCard } from "./SignalCard";
import "./signals.css";
import { SoundSettings } from "./SoundSettings";
import { audio, tempo } from "./state";
import { TempoSettings } from "./TempoSettings";

const cards = (names: string[]) => (
  <ul class="stack tight">
    {names.map((name) => (
      <SignalCard key={name} name={name} />
    ))}
  </ul>
);

export function SignalsView() {
  const [adding, setAdding] = useState(false);
  const names = useSignalNames();
  const own = names.filter((name) => !isBuiltIn(name));
  const [sound, beat] = [useCell(audio), useCell(tempo)];
  const add = (
    <Button icon="add" onClick={() => setAdding(true)}>
      Feed
    </Button>
  );
  return (
    <Pane name="Signals" actions={add}>
      {own.length > 0 ? (
        cards(own)
      ) : (
        <>
          <p class="dim">
            Any control can follow a measurement. Add a feed that fetches one, or send one from a
            script:
          </p>
          <CurlLine name="power" value={3200} />
        </>
      )}
      <Group title="Sound">{sound && <SoundSettings settings={sound} />}</Group>
      <Group title="Tempo">{beat && <TempoSettings settings={beat} />}</Group>
      <Group title="MIDI">
        <MidiSettings />
      </Group>
      <Group title="Built in">{cards(names.filter(isBuiltIn))}</Group>
      {adding && <FeedDialog onClose={() => setAdding(false)} />}
    </Pane>
  );
}
