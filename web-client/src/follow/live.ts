import { useRef } from "preact/hooks";
import type { Binding } from "../api/signals";
import type { Value } from "../api/types";
import { sampleOf, showBeats, showTime, useMoving } from "../signals/clocks";
import { nowSeconds } from "../signals/state";
import { useCellPart } from "../state/cell";
import { access, show } from "../state/server";
import { noiseSeed, shareOf, stopsOf, valueAlong, waveAt } from "./arithmetic";
import { addressOf, type Target } from "./target";

export const layerOf = (target: Target) => show.value?.layers.find(({ id }) => id === target.layer);

/** A guest is shown none. */
export function useBinding(target: Target): Binding | undefined {
  const bindingOf = () =>
    access.value?.role === "owner" ? layerOf(target)?.bindings[addressOf(target)] : undefined;
  return useCellPart(show, bindingOf);
}

/** What its wave or signal gives now. NaN if that is no number. */
function inputOf({ layer, spec }: Target, { signal = "", wave, seconds = 1, beats }: Binding) {
  const periods = beats ? showBeats() / beats : showTime() / seconds;
  if (wave) return waveAt(wave, periods, wave === "noise" ? noiseSeed(layer, spec.id) : 0n);
  const value = sampleOf(signal)?.value ?? "";
  return value === "" ? NaN : Number(value);
}

/** The value that the binding gives just now, or null until its signal has had a number. */
export function useLiveValue(target: Target, binding: Binding): Value | null {
  const last = useRef({ signal: binding.signal, at: 0, share: NaN }).current;
  const share = useMoving(40, () => {
    const [input, at] = [inputOf(target, binding), nowSeconds()];
    const gone = binding.signal !== undefined && !sampleOf(binding.signal);
    if (gone || last.signal !== binding.signal) last.share = NaN;
    if (Number.isFinite(input)) {
      const goal = shareOf(binding, input);
      const left = binding.smooth ? Math.exp((last.at - at) / binding.smooth) : 0;
      const behind = (last.share - goal) * left;
      last.share = Math.abs(behind) > 1e-4 ? goal + behind : goal;
    }
    Object.assign(last, { signal: binding.signal, at });
    return Number.isNaN(last.share) ? null : last.share;
  });
  return share === null ? null : valueAlong(target.spec, stopsOf(binding, target.spec), share);
}
