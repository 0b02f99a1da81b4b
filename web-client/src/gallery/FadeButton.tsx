import { useState } from "preact/hooks";
import { useCell } from "../state/cell";
import { canShow } from "../state/effects";
import { fadeFields, fadeSeconds, longestFade, transition } from "../state/fade";
import { effects } from "../state/server";
import { wide } from "../state/view";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { NumberField, Segments, Select } from "../widgets/fields";
import { Setting } from "../widgets/Pane";
import { clamp } from "../widgets/scale";

const fadeTitle = (seconds: number) => (seconds > 0 ? `${seconds} s` : "Cut");
const usualFades = [0, 0.5, 1, 2, 5, 10].map((time) => ({
  value: `${time}`,
  label: fadeTitle(time),
}));

interface SelectProps {
  label: string;
  value: string | null;
  onChange: (id: string | null) => void;
}

export function TransitionSelect({ label, value, onChange }: SelectProps) {
  const options = [...useCell(effects).values()]
    .filter((effect) => effect.kind === "transition" && canShow(effect))
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Select
      label={label}
      options={[{ value: "", label: "Cross-fade" }, ...options]}
      value={value ?? ""}
      onChange={(id) => onChange(id || null)}
    />
  );
}

export function FadeButton() {
  const seconds = useCell(fadeSeconds);
  const through = useCell(transition);
  const roomy = useCell(wide);
  const [open, setOpen] = useState(false);
  const setSeconds = (to: number) => fadeSeconds.set(clamp(to, 0, longestFade));
  const name = effects.value.get(fadeFields().transition ?? "")?.name;
  return (
    <>
      <Button icon="fade" label="Fade time and transition" onClick={() => setOpen(true)}>
        {fadeTitle(seconds)}
        {roomy && name && ` · ${name}`}
      </Button>
      {open && (
        <Dialog title="Fade" onClose={() => setOpen(false)}>
          <p class="dim">Used when you change an effect or recall a preset from this panel.</p>
          <Segments
            label="Usual fade times"
            options={usualFades}
            value={`${seconds}`}
            onChange={(to) => setSeconds(Number(to))}
          />
          <Setting label="Time">
            <NumberField label="Fade time" unit="s" value={seconds} onChange={setSeconds} />
          </Setting>
          <Setting label="Transition">
            <TransitionSelect
              label="Transition"
              value={through}
              onChange={(id) => transition.set(id)}
            />
          </Setting>
        </Dialog>
      )}
    </>
  );
}
