import { useState } from "preact/hooks";
import { Library } from "../gallery/Library";
import { attempt } from "../state/toasts";
import { uploadPresets } from "../uploads/batches";
import { Button, FileButton } from "../widgets/Button";
import { recallPreset } from "./actions";
import { PresetDialog } from "./dialogs";
import { useExamples } from "./examples";
import { usePresetGrid } from "./PresetGrid";
import { SaveDialog } from "./SaveDialog";

export function PresetsView() {
  const [saving, setSaving] = useState(false);
  const [opened, setOpened] = useState<string | null>(null);
  const { field, grid } = usePresetGrid(
    (name) => attempt(recallPreset(name)),
    (name) => <Button icon="more" label={`More for ${name}`} onClick={() => setOpened(name)} />,
    useExamples(),
  );
  const tools = (
    <>
      {field}
      <FileButton
        icon="upload"
        label="Import presets"
        accept=".json,.zip,application/json,application/zip"
        onFiles={uploadPresets}
      />
      <Button look="primary" label="Save a preset" onClick={() => setSaving(true)}>
        Save
      </Button>
    </>
  );
  return (
    <Library name="Presets" tools={tools}>
      {grid}
      {saving && <SaveDialog onClose={() => setSaving(false)} />}
      {opened !== null && <PresetDialog name={opened} onClose={() => setOpened(null)} />}
    </Library>
  );
}
