import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCell, useCellPart } from "../state/cell";
import { setOutput } from "../state/changes";
import { useEdit } from "../state/edit";
import { show } from "../state/server";
import { attempt } from "../state/toasts";
import { wide } from "../state/view";
import { tidy } from "../text/format";
import { Button } from "../widgets/Button";
import { NumberField } from "../widgets/fields";
import type { IconName } from "../widgets/Icon";
import { Slider } from "../widgets/Slider";
import { recording, saveScreenshot, toggleRecording } from "./capture";
import "./transport.css";

interface LevelProps {
  field: "brightness" | "speed";
  label: string;
  icon: IconName;
  /** Where the slider ends, and the most that can be typed. */
  max: number;
  most: number;
}

function Level({ field, label, icon, max, most }: LevelProps) {
  const actual = useCellPart(show, (now) => now?.output[field] ?? 1);
  const edit = useEdit(actual, (value) => {
    const change = setOutput(field, value);
    attempt(change);
    return change;
  });
  return (
    <div class="level row">
      <Button icon={icon} label={`Reset ${field}`} onClick={() => edit.set(1)} />
      <Slider label={label} range={{ min: 0, max }} edit={edit} />
      <NumberField
        label={`${label} value`}
        unit="%"
        range={{ min: 0, max: most * 100 }}
        value={tidy(edit.value * 100)}
        onChange={(percent) => edit.set(percent / 100)}
      />
    </div>
  );
}

function Captures() {
  return (
    <div class="captures">
      <Button icon="camera" label="Save a screenshot" onClick={() => attempt(saveScreenshot())} />
      <Button
        icon="record"
        label="Record"
        pressed={useCell(recording) !== null}
        onClick={() => attempt(toggleRecording())}
      />
    </div>
  );
}

/** What acts on the whole output. `children` go at the far end. */
export function Transport({ children }: { children: ComponentChildren }) {
  const paused = useCellPart(show, (now) => now?.output.paused ?? false);
  const blackout = useCellPart(show, (now) => now?.output.blackout ?? false);
  const recorder = useCell(recording);
  const roomy = useCell(wide);
  const [unfolded, setUnfolded] = useState(false);
  return (
    <div class="transport row" role="group" aria-label="Output">
      <Button
        icon={paused ? "play" : "pause"}
        label="Pause"
        pressed={paused}
        onClick={() => attempt(setOutput("paused", !paused))}
      />
      <Button
        icon="blackout"
        label="Blackout"
        pressed={blackout}
        onClick={() => attempt(setOutput("blackout", !blackout))}
      />
      {roomy && <Captures />}
      {!roomy && (
        <Button
          icon={recorder ? "record" : "sun"}
          label="Brightness, speed and recording"
          pressed={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      )}
      {(roomy || unfolded) && (
        <div class="levels">
          <Level field="brightness" label="Output brightness" icon="sun" max={1} most={1} />
          <Level field="speed" label="Output speed" icon="speed" max={4} most={10} />
        </div>
      )}
      {!roomy && unfolded && <Captures />}
      <div class="transport-end row">{children}</div>
    </div>
  );
}
