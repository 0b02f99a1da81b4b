import { useState } from "preact/hooks";
import type { Option } from "../api/types";
import { LearnDialog } from "../midi/LearnDialog";
import { useAction } from "../state/action";
import { useCell, useCellPart } from "../state/cell";
import { setBinding } from "../state/changes";
import { show } from "../state/server";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { NumberField, Segments } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Setting } from "../widgets/Pane";
import { followDialogFor } from "./FollowButton";
import { layerOf, useBinding } from "./live";
import { LiveValue } from "./LiveValue";
import { SignalFields, WaveFields } from "./SourceFields";
import { Stops } from "./Stops";
import { bindingOf, type Draft, draftOf } from "./suggestions";
import { addressOf, learnablesOf, setValueOf, type Target } from "./target";

const kinds: Option<Draft["kind"] | "midi">[] = [
  { value: "signal", label: "A signal" },
  { value: "wave", label: "A wave" },
  { value: "midi", label: "MIDI Learn" },
];

function Editor({ target, onClose }: { target: Target; onClose: () => void }) {
  const { spec } = target;
  const binding = useBinding(target);
  const [draft, setDraft] = useState(() =>
    draftOf(binding, spec, setValueOf(target, layerOf(target))),
  );
  const [learning, setLearning] = useState(false);
  const stopping = useAction();
  // The same address would bind another effect's parameter.
  const replaced = useCellPart(show, () => {
    const effect = layerOf(target)?.effect;
    return effect === undefined || effect !== (target.effect ?? effect);
  });
  if (learning) {
    const title = `MIDI Learn: ${spec.label}`;
    return <LearnDialog title={title} choices={learnablesOf(target)} onClose={onClose} />;
  }

  const change = (fields: Partial<Draft>) => setDraft((before) => ({ ...before, ...fields }));
  const choose = (kind: Draft["kind"] | "midi") => {
    if (kind === "midi") setLearning(true);
    else if (kind !== draft.kind) change({ kind, from: [0, 1], signal: "" });
  };
  const stop = () =>
    stopping.run(() => setBinding(target.layer, addressOf(target), null).then(onClose));
  const fault =
    (replaced && "The layer no longer shows this effect.") ||
    (draft.from[0] === draft.from[1] && "The ends of the signal's range must differ.");
  const Fields = draft.kind === "wave" ? WaveFields : SignalFields;
  return (
    <FormDialog
      title={`${spec.label} follows`}
      verb={binding ? "Save" : "Follow"}
      disabled={fault !== false || (draft.kind === "signal" && !draft.signal)}
      onSubmit={() => setBinding(target.layer, addressOf(target), bindingOf(draft))}
      onClose={onClose}
    >
      <Segments label="What it follows" options={kinds} value={draft.kind} onChange={choose} />
      <Fields draft={draft} change={change} />
      <div class="row follow-result">
        <strong class="grow clip">{spec.label}</strong>
        {!fault && <LiveValue target={target} binding={bindingOf(draft)} />}
      </div>
      {spec.type === "trigger" ? (
        <small class="hint">It fires on each rise through the middle of the range.</small>
      ) : (
        <Stops spec={spec} stops={draft.to} onChange={(to) => change({ to })} />
      )}
      <Setting label="Smoothing" hint="How long it takes to catch up">
        <NumberField
          label="Smoothing"
          unit="s"
          range={{ min: 0, max: 86_400 }}
          value={draft.smooth}
          onChange={(smooth) => change({ smooth })}
        />
      </Setting>
      {binding && !replaced && (
        <Button look="danger" onClick={stop}>
          Stop following
        </Button>
      )}
      {fault && <Notice tone="warning">{fault}</Notice>}
      {stopping.error && <Notice tone="error">{stopping.error}</Notice>}
    </FormDialog>
  );
}

/** One for the whole page, so that it outlives a control that the playlist takes away. */
export function FollowDialog() {
  const target = useCell(followDialogFor);
  return target && <Editor target={target} onClose={() => followDialogFor.set(null)} />;
}
