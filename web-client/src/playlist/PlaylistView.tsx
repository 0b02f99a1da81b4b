import { useState } from "preact/hooks";
import { send } from "../api/request";
import type { Playlist } from "../api/types";
import { PresetChooser } from "../presets/PresetGrid";
import { useCell } from "../state/cell";
import { playlistEditor, playlistPath, useDocument } from "../state/documents";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { NumberField } from "../widgets/fields";
import { Empty } from "../widgets/Notice";
import { Group, Pane, Setting } from "../widgets/Pane";
import { Countdown } from "./Countdown";
import { Entries } from "./Entries";
import { appendEntries, chosenPlaylist, currentPlaylist, newEntry, usePlaylists } from "./lists";
import { PlaylistChoice } from "./PlaylistChoice";

interface PlayerProps {
  list: Playlist;
  set: (fields: Partial<Playlist>) => void;
}

function Player({ list, set }: PlayerProps) {
  const running = list.playing && !list.state.held;
  const held = list.playing && list.state.held;
  const anotherPlays = usePlaylists().some(({ name, playing }) => playing && name !== list.name);
  const step = (way: string) => attempt(send("POST", `${playlistPath(list.name)}/${way}`));
  return (
    <div class="row">
      <div class="row grow">
        <Button
          once
          icon={running ? "pause" : held ? undefined : "play"}
          look={running ? "plain" : "primary"}
          onClick={() => set({ playing: !running })}
        >
          {running ? "Stop" : held ? "Resume" : "Play"}
        </Button>
        {held && <Button onClick={() => set({ playing: false })}>Stop</Button>}
      </div>
      <Button
        icon="previous"
        label="Previous"
        disabled={anotherPlays}
        onClick={() => step("previous")}
      />
      <Button icon="next" label="Next" disabled={anotherPlays} onClick={() => step("next")} />
      <Button
        icon="shuffle"
        label="Shuffle"
        pressed={list.shuffle}
        onClick={() => set({ shuffle: !list.shuffle })}
      />
    </div>
  );
}

function Contents({ actual }: { actual: Playlist }) {
  const { value: list, change } = useDocument(actual, playlistEditor(actual.name));
  const set = (fields: Partial<Playlist>) =>
    void change(() => fields, playlistEditor(actual.name, fields.playing ? "end" : "keep"));
  const empty = list.entries.length === 0;
  return (
    <>
      {empty && (
        <Empty icon="playlist">
          Add presets, and they are shown one after another, round and round.
        </Empty>
      )}
      {!empty && <Player list={list} set={set} />}
      {!empty && <Countdown list={list} />}
      <Entries list={list} actual={actual} change={change} />
      {!empty && (
        <Group title="When someone steers">
          <Setting
            label="Resume after"
            hint="A change holds the playlist. With 0 it waits for you."
          >
            <NumberField
              label="Resume after"
              unit="s"
              value={list.idle_seconds}
              onChange={(idle_seconds) => set({ idle_seconds })}
            />
          </Setting>
        </Group>
      )}
    </>
  );
}

export function PlaylistView() {
  const [adding, setAdding] = useState(false);
  usePlaylists();
  useCell(chosenPlaylist);
  const list = currentPlaylist();
  if (!list) return null;
  const add = (
    <Button icon="add" onClick={() => setAdding(true)}>
      Add preset
    </Button>
  );
  return (
    <Pane name="Playlist" actions={add}>
      <PlaylistChoice name={list.name} />
      <Contents key={list.name ?? ""} actual={list} />
      {adding && (
        <PresetChooser
          onChoose={(name) => attempt(appendEntries([newEntry(name)]))}
          onClose={() => setAdding(false)}
        />
      )}
    </Pane>
  );
}
