import { useEffect, useState } from "preact/hooks";
import { refusedWith, send } from "../api/request";
import type { Show } from "../api/types";
import { useCellPart } from "../state/cell";
import { effectName } from "../state/effects";
import { currentLayer } from "../state/selection";
import { presets, show } from "../state/server";
import { freeName } from "../text/names";
import { FormDialog } from "../widgets/Dialog";
import { FormField } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { overwritePreset, saveNewPreset } from "./actions";

const delaySeconds = 8;
const renewalMs = 2000;

const lookOf = (now: Show | null) =>
  JSON.stringify(now?.layers.map(({ effect, params }) => [effect, params]));

/** Keeps the playlist from replacing what is about to be saved, and says if anything else does. */
export function KeptLook() {
  const [first] = useState(() => lookOf(show.value));
  useEffect(() => {
    const delay = () =>
      void send("POST", "playlist/delay", { seconds: delaySeconds }).catch(() => null);
    delay();
    const timer = setInterval(delay, renewalMs);
    return () => clearInterval(timer);
  }, []);
  if (useCellPart(show, lookOf) === first) return null;
  return <Notice tone="warning">What is showing has changed since you opened this.</Notice>;
}

export function SaveDialog({ onClose }: { onClose: () => void }) {
  // These stay as they were, so that Save never turns into Overwrite under a finger.
  const [taken, setTaken] = useState<{ name: string }[]>(presets.value);
  const [typed, setTyped] = useState(() =>
    freeName(effectName(currentLayer()?.effect ?? ""), taken),
  );
  const name = typed.trim();
  const exists = taken.some((preset) => preset.name === name);
  const saveNew = () =>
    saveNewPreset(name).catch((error: unknown) => {
      if (!refusedWith(error, 412)) throw error;
      setTaken([...taken, { name }]);
      throw new Error(`Not saved: someone else has just saved “${name}”.`);
    });
  return (
    <FormDialog
      title="Save a preset"
      verb={exists ? "Overwrite" : "Save"}
      disabled={!name}
      onSubmit={() => (exists ? overwritePreset(name) : saveNew())}
      onClose={onClose}
    >
      <FormField label="Name" value={typed} onChange={setTyped} />
      {exists && <Notice tone="warning">There is already a preset of this name.</Notice>}
      <KeptLook />
    </FormDialog>
  );
}
