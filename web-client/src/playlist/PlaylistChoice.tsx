import { useState } from "preact/hooks";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { FormField, Select } from "../widgets/fields";
import { chosenPlaylist, createPlaylist, deletePlaylist, usePlaylists } from "./lists";

export function PlaylistSelect(props: { value: string; onChange: (name: string) => void }) {
  const options = usePlaylists().map(({ name = "", playing }) => ({
    value: name,
    label: (name || "Default playlist") + (playing ? " (playing)" : ""),
  }));
  return <Select {...props} label="Which playlist" options={options} />;
}

function NewPlaylistDialog({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  return (
    <FormDialog
      title="New playlist"
      verb="Create"
      disabled={!name.trim()}
      onSubmit={() => createPlaylist(name.trim())}
      onClose={onClose}
    >
      <FormField label="Name" value={name} onChange={setName} />
      <p class="hint">A rule of the schedule can start it. One playlist plays at a time.</p>
    </FormDialog>
  );
}

export function PlaylistChoice({ name = "" }: { name: string | undefined }) {
  const [creating, setCreating] = useState(false);
  return (
    <div class="row">
      <div class="grow">
        <PlaylistSelect value={name} onChange={(to) => chosenPlaylist.set(to)} />
      </div>
      <Button icon="add" label="New playlist" onClick={() => setCreating(true)} />
      {name && (
        <Button
          once
          icon="delete"
          label="Delete this playlist"
          onClick={() => attempt(deletePlaylist(name))}
        />
      )}
      {creating && <NewPlaylistDialog onClose={() => setCreating(false)} />}
    </div>
  );
}
