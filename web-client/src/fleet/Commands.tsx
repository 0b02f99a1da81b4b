import { useId, useState } from "preact/hooks";
import { useCell } from "../state/cell";
import { presets } from "../state/server";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { NumberField } from "../widgets/fields";
import { Setting } from "../widgets/Pane";
import { command, type Target } from "./state";

interface RecallProps {
  target: Target;
  called: string;
  onClose: () => void;
}

/** Each display has presets of its own, so this one's are only suggestions. */
function RecallDialog({ target, called, onClose }: RecallProps) {
  const [preset, setPreset] = useState("");
  const [fade, setFade] = useState(1);
  const own = useCell(presets);
  const list = useId();
  return (
    <FormDialog
      title={`Recall on ${called}`}
      verb="Recall"
      disabled={!preset.trim()}
      onSubmit={() => command(target, "/presets/recall", [preset.trim(), fade])}
      onClose={onClose}
    >
      <label class="form-field">
        <span class="dim">Preset</span>
        <input
          class="field"
          list={list}
          autofocus
          autocomplete="off"
          value={preset}
          onInput={({ currentTarget }) => setPreset(currentTarget.value)}
        />
      </label>
      <datalist id={list}>
        {own.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <small class="hint">A display with no preset of that name goes on as it is.</small>
      <Setting label="Fade">
        <NumberField
          label="Fade"
          unit="s"
          range={{ min: 0, max: 3600 }}
          value={fade}
          onChange={setFade}
        />
      </Setting>
    </FormDialog>
  );
}

interface Props {
  target: Target;
  /** Whether each display that obeys is blacked out. */
  dark: boolean[];
}

export function Commands({ target, dark }: Props) {
  const [recalling, setRecalling] = useState(false);
  const called = "group" in target ? `the group ${target.group}` : target.display;
  const blackOut = (on: boolean) => () => attempt(command(target, "/output/blackout", on));
  if (dark.length === 0) return null;
  return (
    <>
      <div class="button-grid">
        <Button onClick={() => setRecalling(true)}>Recall…</Button>
        {dark.includes(false) && (
          <Button once onClick={blackOut(true)}>
            Black out
          </Button>
        )}
        {dark.includes(true) && (
          <Button once onClick={blackOut(false)}>
            Light up
          </Button>
        )}
      </div>
      {recalling && (
        <RecallDialog target={target} called={called} onClose={() => setRecalling(false)} />
      )}
    </>
  );
}
