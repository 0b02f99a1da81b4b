import { useState } from "preact/hooks";
import { type Day, days, type Option, type Rule } from "../api/types";
import { PresetChooser } from "../presets/PresetGrid";
import { capitalised } from "../text/format";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { FormField, Segments } from "../widgets/fields";

const actions: Option<Rule["action"]["type"]>[] = [
  { value: "preset", label: "Recall a preset" },
  { value: "playlist", label: "Playlist" },
  { value: "blackout", label: "Blackout" },
];

interface Props {
  rule: Rule;
  onSave: (rule: Rule) => Promise<unknown>;
  onClose: () => void;
}

/** A rule is saved only when whole, since it may take effect at once. */
export function RuleDialog({ rule, onSave, onClose }: Props) {
  const [at, setAt] = useState(rule.at);
  const [chosen, setChosen] = useState(rule.days);
  const [type, setType] = useState(rule.action.type);
  const [preset, setPreset] = useState(rule.action.type === "preset" ? rule.action.preset : "");
  const [choosing, setChoosing] = useState(false);
  const toggle = (day: Day) =>
    setChosen(days.filter((one) => chosen.includes(one) !== (one === day)));
  return (
    <>
      <FormDialog
        title="Rule"
        verb="Save"
        disabled={chosen.length === 0 || (type === "preset" && !preset)}
        onSubmit={() =>
          onSave({ days: chosen, at, action: type === "preset" ? { type, preset } : { type } })
        }
        onClose={onClose}
      >
        <FormField type="time" label="Time" value={at} onChange={setAt} />
        <div class="days row" role="group" aria-label="Days">
          {days.map((day) => (
            <Button key={day} pressed={chosen.includes(day)} onClick={() => toggle(day)}>
              {capitalised(day)}
            </Button>
          ))}
        </div>
        <Segments label="Action" options={actions} value={type} onChange={setType} />
        {type === "preset" && (
          <Button icon="presets" onClick={() => setChoosing(true)}>
            {preset || "Choose a preset"}
          </Button>
        )}
        <p class="hint">
          Saving applies the rule whose time came last, even if that was yesterday. Add a blackout
          last, or it starts at once.
        </p>
      </FormDialog>
      {choosing && <PresetChooser onChoose={setPreset} onClose={() => setChoosing(false)} />}
    </>
  );
}
