import { useState } from "preact/hooks";
import { presetAddress } from "../midi/addresses";
import { LearnDialog } from "../midi/LearnDialog";
import { useAction } from "../state/action";
import { Button } from "../widgets/Button";
import { Dialog, FormDialog } from "../widgets/Dialog";
import { FormField } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { PresetThumbnail } from "../widgets/Thumbnail";
import { addToPlaylist, deletePreset, overwritePreset, renamePreset } from "./actions";
import { exportBundle, exportPreset } from "./files";
import { KeptLook } from "./SaveDialog";

/** All that can be done with a preset besides recalling it. */
export function PresetDialog({ name, onClose }: { name: string; onClose: () => void }) {
  const [step, setStep] = useState<"rename" | "overwrite" | "delete" | "learn" | null>(null);
  const [typed, setTyped] = useState(name);
  const { run, busy, error } = useAction();
  switch (step) {
    case "rename":
      return (
        <FormDialog
          onClose={onClose}
          title="Rename the preset"
          verb="Rename"
          disabled={!typed.trim()}
          onSubmit={() => renamePreset(name, typed.trim())}
        >
          <FormField label="Name" value={typed} onChange={setTyped} />
        </FormDialog>
      );
    case "learn": {
      const choices = [{ value: presetAddress(name), label: name }];
      return <LearnDialog title={`MIDI Learn: ${name}`} choices={choices} onClose={onClose} />;
    }
    case "overwrite":
      return (
        <FormDialog
          onClose={onClose}
          title="Overwrite this preset?"
          verb="Overwrite"
          danger
          onSubmit={() => overwritePreset(name)}
        >
          <p>“{name}” is replaced by what is showing now.</p>
          <KeptLook />
        </FormDialog>
      );
    case "delete":
      return (
        <FormDialog
          onClose={onClose}
          title="Delete this preset?"
          verb="Delete"
          danger
          onSubmit={() => deletePreset(name)}
        >
          <p>“{name}” is removed from the server.</p>
        </FormDialog>
      );
  }
  const finishWith = (work: (name: string) => Promise<void>) => run(() => work(name).then(onClose));
  return (
    <Dialog title={name} onClose={onClose}>
      <PresetThumbnail name={name} />
      <div class="button-grid">
        <Button icon="playlist" onClick={() => finishWith(addToPlaylist)}>
          Add to playlist
        </Button>
        <Button icon="download" onClick={() => finishWith(exportPreset)}>
          Export
        </Button>
        <Button icon="download" disabled={busy} onClick={() => finishWith(exportBundle)}>
          Export with its media
        </Button>
        <Button icon="midi" onClick={() => setStep("learn")}>
          MIDI Learn
        </Button>
        <Button onClick={() => setStep("rename")}>Rename</Button>
        <Button onClick={() => setStep("overwrite")}>Overwrite</Button>
        <Button look="danger" onClick={() => setStep("delete")}>
          Delete
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </Dialog>
  );
}
