import { useState } from "preact/hooks";
import { type Action, type Day, days, type Option, type Rule } from "../api/types";
import { PlaylistSelect } from "../playlist/PlaylistChoice";
import { PresetChooser } from "../presets/PresetGrid";
import { useCellPart } from "../state/cell";
import { namedPlaylists } from "../state/server";
import { capitalised, tidy } from "../text/format";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { FormField, NumberField, Segments, Switch } from "../widgets/fields";
import { Setting } from "../widgets/Pane";
import { DateRanges, rangeText, readRange } from "./DateRanges";
import { useSave } from "./items";

const types: Option<Action["type"]>[] = [
  { value: "preset", label: "Preset" },
  { value: "playlist", label: "Playlist" },
  { value: "blackout", label: "Blackout" },
  { value: "brightness", label: "Brightness" },
];

const freshActions: Record<Action["type"], Action> = {
  preset: { type: "preset", preset: "" },
  playlist: { type: "playlist" },
  blackout: { type: "blackout" },
  brightness: { type: "brightness", brightness: 0.5 },
};

/** A rule is saved only when whole, since it may take effect at once. `rule` is null for a new one. */
export function RuleDialog({ rule, onClose }: { rule: Rule | null; onClose: () => void }) {
  const save = useSave("rules", rule);
  const [at, setAt] = useState(rule?.at ?? "09:00");
  const [chosen, setChosen] = useState(rule?.days ?? [...days]);
  const [ranges, setRanges] = useState(() => rule?.dates?.map(readRange) ?? []);
  const [exclusive, setExclusive] = useState(rule?.exclusive ?? false);
  const [action, setAction] = useState(rule?.action ?? freshActions.playlist);
  const [choosing, setChoosing] = useState(false);
  const hasNamed = useCellPart(namedPlaylists, (all) => all.length > 0);
  const toggle = (day: Day) =>
    setChosen(days.filter((one) => chosen.includes(one) !== (one === day)));
  const dated = ranges.length > 0;
  return (
    <>
      <FormDialog
        title="Rule"
        verb="Save"
        disabled={chosen.length === 0 || (action.type === "preset" && !action.preset)}
        onSubmit={() =>
          save({
            days: chosen,
            at,
            action,
            dates: ranges.map(rangeText),
            exclusive: dated && exclusive,
          })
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
        <DateRanges ranges={ranges} onChange={setRanges} />
        {dated && (
          <Setting label="No weekly rules on these dates" hint="For a day on which you are closed.">
            <Switch
              label="No weekly rules on these dates"
              value={exclusive}
              onChange={setExclusive}
            />
          </Setting>
        )}
        <Segments
          label="Action"
          options={types}
          value={action.type}
          onChange={(type) =>
            setAction(type === rule?.action.type ? rule.action : freshActions[type])
          }
        />
        {action.type === "preset" && (
          <Button icon="presets" onClick={() => setChoosing(true)}>
            {action.preset || "Choose a preset"}
          </Button>
        )}
        {action.type === "playlist" && (hasNamed || action.playlist) && (
          <PlaylistSelect
            value={action.playlist ?? ""}
            onChange={(name) => setAction({ ...action, playlist: name || undefined })}
          />
        )}
        {action.type === "brightness" && (
          <Setting label="Set it to" hint="Whatever is on goes on.">
            <NumberField
              label="Set it to"
              unit="%"
              range={{ min: 0, max: 100 }}
              value={tidy(action.brightness * 100)}
              onChange={(to) => setAction({ ...action, brightness: to / 100 })}
            />
          </Setting>
        )}
        <p class="hint">
          Saving applies the rule whose time came last, even if that was yesterday. Add a blackout
          last, or it starts at once.
        </p>
      </FormDialog>
      {choosing && (
        <PresetChooser
          onChoose={(preset) => setAction({ type: "preset", preset })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
