import { useEffect, useState } from "preact/hooks";
import type { Playlist, PlaylistEntry } from "../api/types";
import type { Editor } from "../state/documents";
import { say } from "../state/toasts";
import { sayUndoable } from "../undo/actions";
import { useKeptFocus } from "../widgets/focus";
import { EntryCard } from "./EntryCard";
import { placeOf } from "./lists";

interface Props {
  list: Playlist;
  /** As the server has it, which is what its state's indices count in. */
  actual: Playlist;
  change: Editor<Playlist>;
}

export function Entries({ list: { entries }, actual, change }: Props) {
  const [open, setOpen] = useState<PlaylistEntry | null>(null);
  const idAt = (index: number | null) => actual.entries[index ?? -1]?.id;
  const gone = open && !entries.some(({ id }) => id === open.id) ? open : null;
  useEffect(() => {
    if (!gone) return;
    say("warning", `“${gone.preset}” has been removed from the playlist while you had it open.`);
    setOpen(null);
  }, [gone]);
  useKeptFocus();

  const set = (entry: PlaylistEntry, fields: Partial<PlaylistEntry>) =>
    change((latest) => {
      const at = placeOf(latest, entry);
      return {
        entries: latest.entries.map((one, index) => (index === at ? { ...one, ...fields } : one)),
      };
    });
  const move = (entry: PlaylistEntry, by: number) =>
    change((latest) => {
      const moved = [...latest.entries];
      const from = placeOf(latest, entry);
      moved.splice(Math.max(0, from + by), 0, ...moved.splice(from, 1));
      return { entries: moved };
    });
  const remove = ({ id, preset }: PlaylistEntry) => {
    if (open?.id === id) setOpen(null);
    change((latest) => ({ entries: latest.entries.filter((one) => one.id !== id) })).then(
      (removal) => sayUndoable(`Removed “${preset}” from the playlist.`, removal),
      () => undefined,
    );
  };
  return (
    <ol class="stack tight" aria-label="Entries">
      {entries.map((entry, index) => (
        <EntryCard
          key={entry.id}
          entry={entry}
          current={entry.id === idAt(actual.state.index)}
          skipped={actual.state.skipped.find((one) => idAt(one.index) === entry.id)?.reason}
          open={entry.id === open?.id}
          onToggle={() => setOpen(entry.id === open?.id ? null : entry)}
          onChange={(fields) => void set(entry, fields)}
          onUp={index > 0 ? () => void move(entry, -1) : undefined}
          onDown={index < entries.length - 1 ? () => void move(entry, 1) : undefined}
          onRemove={() => remove(entry)}
        />
      ))}
    </ol>
  );
}
