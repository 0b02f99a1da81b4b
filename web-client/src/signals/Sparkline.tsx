import { useEffect, useRef } from "preact/hooks";
import { Lane } from "../api/lane";
import { ask, route } from "../api/request";
import type { Pair } from "../api/types";
import { clamp } from "../widgets/scale";
import { sampleOf, useMoving } from "./clocks";
import { isBuiltIn } from "./names";
import { nowSeconds } from "./state";

const [width, height] = [100, 30];

/** One at a time, so that a long list leaves connections for the controls. */
const lane = new Lane();

/** Instants and numbers, the oldest first, without those that are too old to be drawn. */
function extended(trail: Pair[], name: string, seconds: number): Pair[] {
  const sample = sampleOf(name);
  const number = sample?.value === "" ? NaN : Number(sample?.value);
  const [at = -Infinity, last] = trail.at(-1) ?? [];
  const isNew = sample && Number.isFinite(number) && (number !== last || sample.at > at + 1);
  const firstShown = trail.findIndex(([instant]) => instant > nowSeconds() - seconds);
  const kept = trail.slice(firstShown < 0 ? -1 : Math.max(0, firstShown - 1));
  return isNew ? [...kept, [Math.max(at, sample.at), number]] : kept;
}

/** The line goes on level from the last sample to now. */
function pointsOf(trail: Pair[], seconds: number, fixed: boolean): string {
  const last = trail.at(-1);
  if (!last) return "";
  const numbers = fixed ? [0, 1] : trail.map(([, number]) => number);
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const now = nowSeconds();
  // A young signal has the whole width too.
  const span = clamp(now - (trail[0] ?? last)[0], 6, seconds);
  const shareOf = (number: number) => (high > low ? (number - low) / (high - low) : 0.5);
  const place = ([at, number]: Pair) => [
    (width * (1 - (now - at) / span)).toFixed(1),
    (height - 2 - (height - 4) * shareOf(number)).toFixed(1),
  ];
  return [...trail, [now, last[1]] as Pair].map(place).join(" ");
}

/** The last six seconds of sound or of the tempo, and two minutes of anything else. */
export function Sparkline({ name }: { name: string }) {
  const quick = /^(audio|tempo)\./.test(name);
  const seconds = quick ? 6 : 120;
  const trail = useRef<Pair[]>([]);
  useEffect(() => {
    let wanted = true;
    const load = async () => {
      if (!wanted) return;
      const path = route`signals/${name}?seconds=${seconds}`;
      const { history } = await ask<{ history: Pair[] }>("GET", path);
      trail.current = history.map(([age, number]) => [nowSeconds() - age, number]);
    };
    // A feed may have no signal yet. Its line then begins with the first sample.
    lane.add(Symbol(), load).catch(() => null);
    return () => (wanted = false);
  }, [name]);
  const points = useMoving(quick ? 100 : 500, () => {
    trail.current = extended(trail.current, name, seconds);
    return pointsOf(trail.current, seconds, isBuiltIn(name));
  });
  return (
    <svg
      class="sparkline"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={points} />
    </svg>
  );
}
