export interface Range {
  min: number;
  max: number;
  step?: number | undefined;
  whole?: boolean;
}

export const clamp = (value: number, min: number, max: number) =>
  Math.min(max, Math.max(min, value));

/** How values lie along a slider's track. */
export function scaleOf({ min, max, step, whole }: Range) {
  // Over so wide a range, an even track would squeeze the small values into its first pixels.
  const logarithmic = min > 0 && max / min >= 500;
  const toTrack = (value: number) => {
    const inside = clamp(value, min, max);
    return logarithmic ? Math.log(inside) : inside;
  };
  const [start, end] = [toTrack(min), toTrack(max)];

  /** The round step between the values that the slider stops at, near `value`. */
  const grain = (value: number) => {
    const round = 10 ** Math.floor(Math.log10((logarithmic ? value : max - min) || 1) - 2);
    return step || (whole ? Math.max(1, round) : round);
  };

  const snap = (value: number) => {
    if (value <= min || value >= max) return clamp(value, min, max);
    const origin = step ? min : 0;
    const snapped = origin + Math.round((value - origin) / grain(value)) * grain(value);
    return clamp(whole ? Math.round(snapped) : Number(snapped.toFixed(12)), min, max);
  };

  const fromTrack = (place: number) => {
    // The browser rounds the track's ends, which would leave the limits just out of reach.
    const slack = (end - start) * 1e-9;
    if (place <= start + slack) return min;
    return place >= end - slack ? max : snap(logarithmic ? Math.exp(place) : place);
  };

  return {
    start,
    end,
    trackStep: whole && !logarithmic ? 1 : ("any" as const),
    toTrack,
    fromTrack,
    shareOf: (value: number) => (toTrack(value) - start) / (end - start || 1),
    atShare: (share: number) => fromTrack(start + (end - start) * share),
    /** Moves by hundredths of the track, and always by at least one stop. */
    nudge(value: number, hundredths: number) {
      const from = clamp(value, min, max);
      const to = fromTrack(toTrack(from) + ((end - start) * hundredths) / 100);
      return to === snap(from) ? snap(from + Math.sign(hundredths) * grain(from)) : to;
    },
  };
}
