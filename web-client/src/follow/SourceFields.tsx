import { waves } from "../api/signals";
import type { Option } from "../api/types";
import { sampleOf, useMoving } from "../signals/clocks";
import { isBuiltIn, reading } from "../signals/names";
import { SignalChoice } from "../signals/SignalChoice";
import { SignalTrouble } from "../signals/SignalTrouble";
import { capitalised } from "../text/format";
import { NumberField, Select } from "../widgets/fields";
import { Setting } from "../widgets/Pane";
import { type Draft, rangeFor } from "./suggestions";

interface Props {
  draft: Draft;
  change: (fields: Partial<Draft>) => void;
}

export function SignalFields({ draft: { signal, from }, change }: Props) {
  const now = useMoving(200, () => reading(sampleOf(signal)?.value ?? ""));
  const choose = (name: string) =>
    change({ signal: name, from: isBuiltIn(name) ? [0, 1] : rangeFor(sampleOf(name)?.value) });
  return (
    <>
      <SignalChoice label="Signal" value={signal} onChange={choose} />
      {signal && <SignalTrouble needsNumber name={signal} />}
      <Setting label="Its range" hint={now ? `It is ${now} now.` : ""}>
        <NumberField
          label="Lowest"
          value={from[0]}
          onChange={(to) => change({ from: [to, from[1]] })}
        />
        <NumberField
          label="Highest"
          value={from[1]}
          onChange={(to) => change({ from: [from[0], to] })}
        />
      </Setting>
    </>
  );
}

const shapes = waves.map((value) => ({ value, label: capitalised(value) }));
const units: Option<Draft["unit"]>[] = [
  { value: "seconds", label: "seconds" },
  { value: "beats", label: "beats" },
];

export function WaveFields({ draft, change }: Props) {
  return (
    <>
      <Select
        label="Shape"
        options={shapes}
        value={draft.wave}
        onChange={(wave) => change({ wave })}
      />
      <Setting label="Once in">
        <NumberField
          label="Period"
          range={{ min: 0.01 }}
          value={draft.period}
          onChange={(period) => change({ period })}
        />
        <Select
          label="Unit"
          options={units}
          value={draft.unit}
          onChange={(unit) => change({ unit })}
        />
      </Setting>
    </>
  );
}
