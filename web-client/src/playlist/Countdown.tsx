import { useEffect, useState } from "preact/hooks";
import type { Playlist } from "../api/types";
import { arrivals } from "../state/server";
import { duration } from "../text/format";
import { Progress } from "../widgets/Progress";

const tickMs = 250;

function describe({ playing, state }: Playlist, left: number | null): string {
  const time = left === null ? null : duration(Math.ceil(left));
  if (!playing) return "Stopped";
  if (state.held) return time ? `Held by a change. Resumes in ${time}` : "Held by a change";
  return time ? `Playing. Next in ${time}` : "Playing";
}

/** The server tells of steps; the seconds between them are counted here. */
export function useTimeLeft({ state }: Playlist): number | null {
  const [, setNow] = useState(0);
  const { remaining } = state;
  useEffect(() => {
    if (remaining === null) return;
    const timer = setInterval(() => setNow(performance.now()), tickMs);
    return () => clearInterval(timer);
  }, [remaining === null]);
  const elapsed = (performance.now() - (arrivals.get(state) ?? 0)) / 1000;
  return remaining === null ? null : Math.max(0, remaining - elapsed);
}

export function Countdown({ list }: { list: Playlist }) {
  const { remaining, index, held } = list.state;
  const left = useTimeLeft(list);
  const entry = list.entries[index ?? -1];
  // A clip's length is not told, but what remained when its step was told is nearly all of it.
  const length = entry?.until === "clip" ? remaining : entry?.seconds;
  const whole = held ? list.idle_seconds : length;
  return (
    <div class="stack tight">
      <span class="dim">{describe(list, left)}</span>
      <Progress
        label="Time gone"
        share={list.playing && left !== null && whole ? 1 - left / whole : 0}
      />
    </div>
  );
}
