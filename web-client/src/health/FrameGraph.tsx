import type { Status } from "../api/types";
import { historyLength } from "../state/server";

const height = 40;

/** The median and the slowest frames of each second, against the time that a frame may take. */
export function FrameGraph({ history, targetFps }: { history: Status[]; targetFps: number }) {
  const budget = targetFps > 0 ? 1000 / targetFps : 0;
  const top = 1.2 * Math.max(1, budget, ...history.map((one) => one.frame_ms.p99));
  const y = (ms: number) => height * (1 - ms / top);
  // The first samples are spread out, so that a panel just opened has a line to show.
  const span = Math.min(historyLength, Math.max(20, history.length)) - 1;
  const line = (which: keyof Status["frame_ms"]) =>
    history
      .map((one, at) => `${span - history.length + 1 + at},${y(one.frame_ms[which])}`)
      .join(" ");
  const now = history.at(-1)?.frame_ms;
  return (
    <figure class="frame-graph card stack tight">
      <svg
        role="img"
        aria-label={`Frame times of the last ${span + 1} seconds`}
        viewBox={`0 0 ${span} ${height}`}
        preserveAspectRatio="none"
      >
        {budget > 0 && <polyline class="budget" points={`0,${y(budget)} ${span},${y(budget)}`} />}
        <polyline class="slowest" points={line("p99")} />
        <polyline class="median" points={line("p50")} />
      </svg>
      <figcaption class="hint row">
        <span class="median">Median {now?.p50.toFixed(1)} ms</span>
        <span class="slowest">p99 {now?.p99.toFixed(1)} ms</span>
        {budget > 0 && <span class="budget">Budget {budget.toFixed(1)} ms</span>}
      </figcaption>
    </figure>
  );
}
