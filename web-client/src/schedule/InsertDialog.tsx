import { useState } from "preact/hooks";
import type { Insert } from "../api/types";
import { PresetChooser } from "../presets/PresetGrid";
import { duration } from "../text/format";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { NumberField, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Setting } from "../widgets/Pane";
import { useSave } from "./items";

const minutesADay = 1440;

/** `insert` is null for a new one. */
export function InsertDialog({ insert, onClose }: { insert: Insert | null; onClose: () => void }) {
  const save = useSave("inserts", insert);
  const [preset, setPreset] = useState(insert?.preset ?? "");
  const [every, setEvery] = useState(insert?.every ?? 300);
  const [seconds, setSeconds] = useState(insert?.seconds ?? 30);
  const [untilClip, setUntilClip] = useState(insert?.until === "clip");
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <FormDialog
        title="Insert"
        verb="Save"
        disabled={!preset}
        onSubmit={() => save({ preset, every, seconds, until: untilClip ? "clip" : undefined })}
        onClose={onClose}
      >
        <Button icon="presets" onClick={() => setChoosing(true)}>
          {preset || "Choose a preset"}
        </Button>
        <Setting
          label="Every"
          hint="By the clock: every 15 minutes is on the hour, at a quarter past, and so on."
        >
          <NumberField
            label="Every"
            unit="min"
            range={{ min: 0.02, max: minutesADay }}
            value={every / 60}
            onChange={(minutes) => setEvery(Math.round(minutes * 60))}
          />
        </Setting>
        <Setting label="Until its video ends">
          <Switch label="Until its video ends" value={untilClip} onChange={setUntilClip} />
        </Setting>
        <Setting label="Show for" hint={untilClip ? "If the preset has no video." : ""}>
          <NumberField label="Show for" unit="s" value={seconds} onChange={setSeconds} />
        </Setting>
        {seconds >= every && (
          <Notice tone="warning">It must be over in less than {duration(every)}.</Notice>
        )}
        <p class="hint">
          It is shown whatever guests do, but never in a blackout. Then what was on comes back.
        </p>
      </FormDialog>
      {choosing && <PresetChooser onChoose={setPreset} onClose={() => setChoosing(false)} />}
    </>
  );
}
