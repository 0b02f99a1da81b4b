import { useRef, useState } from "preact/hooks";
import { send } from "../api/request";
import type { Playlist, PlaylistEntry } from "../api/types";
import { newEntry } from "../presets/actions";
import { PresetChooser } from "../presets/PresetGrid";
import { useCell } from "../state/cell";
import { putPlaylist } from "../state/documents";
import { useEdit } from "../state/edit";
import { playlist } from "../state/server";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { NumberField } from "../widgets/fields";
import { useKeptFocus } from "../widgets/focus";
import { Empty, Notice } from "../widgets/Notice";
import { Group, Pane, Setting } from "../widgets/Pane";
import { Countdown } from "./Countdown";
import { EntryCard } from "./EntryCard";

interface Props {
  list: Playlist;
  change: (fields: Partial<Playlist>) => void;
}

function Player({ list, change }: Props) {
  const running = list.playing && !list.state.held;
  const step = (way: string) => attempt(send("POST", `playlist/${way}`));
  return (
    <div class="row">
      <div class="grow">
        <Button
          icon={running ? "pause" : "play"}
          look={running ? "plain" : "primary"}
          onClick={() => change({ playing: !running })}
        >
          {running ? "Stop" : list.playing ? "Resume" : "Play"}
        </Button>{" "}
        {list.playing && !running && (
          <Button onClick={() => change({ playing: false })}>Stop</Button>
        )}
      </div>
      <Button icon="previous" label="Previous" onClick={() => step("previous")} />
      <Button icon="next" label="Next" onClick={() => step("next")} />
      <Button
        icon="shuffle"
        label="Shuffle"
        pressed={list.shuffle}
        onClick={() => change({ shuffle: !list.shuffle })}
      />
    </div>
  );
}

function Entries({ list: { entries, state }, change }: Props) {
  const [open, setOpen] = useState<number | null>(null);
  // Entries have no ids. Keys that move with them keep the focus on the card that is moved.
  const keys = useRef<number[]>([]).current;
  const keyAt = (index: number) => keys[index] ?? index;
  useKeptFocus();
  const splice = (at: number, count: number, ...added: PlaylistEntry[]) =>
    change({ entries: [...entries.slice(0, at), ...added, ...entries.slice(at + count)] });
  const mover = (from: number, to: number) => {
    const first = Math.min(from, to);
    if (!entries[to]) return undefined;
    return () => {
      splice(first, 2, ...entries.slice(first, first + 2).reverse());
      [keys[from], keys[to]] = [keyAt(to), keyAt(from)];
      setOpen(to);
    };
  };
  return (
    <ol class="stack tight" aria-label="Entries">
      {entries.map((entry, index) => (
        <EntryCard
          key={keyAt(index)}
          entry={entry}
          current={index === state.index}
          skipped={state.skipped.find((one) => one.index === index)?.reason}
          open={index === open}
          onToggle={() => setOpen(index === open ? null : index)}
          onChange={(fields) => splice(index, 1, { ...entry, ...fields })}
          onUp={mover(index, index - 1)}
          onDown={mover(index, index + 1)}
          onRemove={() => {
            splice(index, 1);
            setOpen(null);
          }}
        />
      ))}
    </ol>
  );
}

function Editor({ actual }: { actual: Playlist }) {
  const edit = useEdit(actual, putPlaylist);
  const [adding, setAdding] = useState(false);
  const list = edit.value;
  const change: Props["change"] = (fields) => edit.set({ ...list, ...fields });
  const add = (
    <Button icon="add" onClick={() => setAdding(true)}>
      Add preset
    </Button>
  );
  return (
    <Pane name="Playlist" actions={add}>
      {edit.error && <Notice tone="error">{edit.error}</Notice>}
      {list.entries.length === 0 ? (
        <Empty icon="playlist">
          Add presets, and they are shown one after another, round and round.
        </Empty>
      ) : (
        <>
          <Player list={list} change={change} />
          <Countdown list={list} />
          <Entries list={list} change={change} />
          <Group title="When someone steers">
            <Setting
              label="Resume after"
              hint="A change holds the playlist. With 0 it waits for you."
            >
              <NumberField
                label="Resume after"
                unit="s"
                value={list.idle_seconds}
                onChange={(idle_seconds) => change({ idle_seconds })}
              />
            </Setting>
          </Group>
        </>
      )}
      {adding && (
        <PresetChooser
          onChoose={(name) => change({ entries: [...list.entries, newEntry(name)] })}
          onClose={() => setAdding(false)}
        />
      )}
    </Pane>
  );
}

export function PlaylistView() {
  const list = useCell(playlist);
  return list && <Editor actual={list} />;
}
