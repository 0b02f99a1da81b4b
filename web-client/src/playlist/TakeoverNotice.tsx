import type { Playlist } from "../api/types";
import { useCellPart } from "../state/cell";
import { playlistEditor } from "../state/documents";
import { schedule } from "../state/server";
import { attempt } from "../state/toasts";
import { capitalised, duration } from "../text/format";
import { Button } from "../widgets/Button";
import { useTimeLeft } from "./Countdown";
import { playlistTitle, usePlaylists } from "./lists";
import "./takeover.css";

function Held({ list }: { list: Playlist }) {
  const left = useTimeLeft(list);
  if (left === null) return null;
  const stop = () => attempt(playlistEditor(list.name)(() => ({ playing: false })));
  return (
    <div class="takeover row" role="timer">
      <span class="clip">
        {capitalised(playlistTitle(list.name))} takes over in {duration(Math.ceil(left))}
      </span>
      <Button look="quiet" label="Stop the playlist" onClick={stop}>
        Stop it
      </Button>
    </div>
  );
}

/** Over the picture in every view: what is about to replace it, or has for a while. */
export function TakeoverNotice() {
  const held = usePlaylists().find(({ playing, state }) => playing && state.held);
  const inserted = useCellPart(
    schedule,
    (now) => now?.inserts.find(({ id }) => id === now.inserting)?.preset,
  );
  if (!inserted) return held ? <Held list={held} /> : null;
  return (
    <div class="takeover row" role="status">
      <span class="clip">The insert “{inserted}” is on</span>
    </div>
  );
}
