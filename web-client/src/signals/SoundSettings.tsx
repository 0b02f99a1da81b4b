import type { Audio } from "../api/signals";
import { ShareRow } from "../layers/ShareRow";
import { useEdit } from "../state/edit";
import { capitalised } from "../text/format";
import { Select } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Setting } from "../widgets/Pane";
import { sampleOf, useMoving } from "./clocks";
import { setAudio, SoundInput } from "./SoundInput";
import { nowSeconds } from "./state";

/** A device that is unplugged leaves its last level behind. */
const staleSeconds = 1;

function LevelMeter() {
  const level = useMoving(100, () => {
    const sample = sampleOf("audio.level");
    return sample && nowSeconds() - sample.at < staleSeconds ? Number(sample.value) : 0;
  });
  return (
    <div
      class="level-meter"
      role="meter"
      aria-label="Sound level"
      aria-valuenow={Math.round(level * 100)}
    >
      <div style={{ scale: `${level} 1` }} />
    </div>
  );
}

export function SoundSettings({ settings }: { settings: Audio }) {
  const output = useEdit(settings.output, (id) => setAudio("output", id));
  const volume = useEdit(settings.volume, (share) => setAudio("volume", share));
  const outputs = [
    { value: "default", label: "The system's output" },
    ...settings.devices
      .filter(({ kind }) => kind === "output")
      .map(({ id, name }) => ({ value: id, label: name })),
  ];
  const error = output.error ?? volume.error;
  return (
    <>
      <SoundInput />
      <LevelMeter />
      {settings.error && <Notice tone="warning">{capitalised(settings.error)}.</Notice>}
      <small class="hint">A monitor hears what this machine plays.</small>
      <Setting label="Videos play on">
        <Select label="Sound output" options={outputs} value={output.value} onChange={output.set} />
      </Setting>
      <ShareRow label="Volume" edit={volume} />
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
