import { useEffect, useState } from "preact/hooks";
import { ask, route } from "../api/request";
import { sleep } from "../api/sleep";
import type { Effect, Param } from "../api/types";
import { useCellPart } from "./cell";
import { effects, status } from "./server";

const retryMs = 1000;

export const canShow = (effect: Effect) =>
  effect.status !== "failed" && effect.status !== "quarantined";

export const effectName = (id: string) => effects.value.get(id)?.name || id;

export const useEffectInfo = (id: string) => useCellPart(effects, (all) => all.get(id));

/** Versions count within one run of the server. */
export const useBoot = () => useCellPart(status, (now) => now?.boot);

/** An effect's parameters, read again whenever it is reloaded. null until they are known. */
export function useParams(id: string): Param[] | null {
  const effect = useEffectInfo(id);
  const boot = useBoot();
  const [known, setKnown] = useState<{ id: string; params: Param[] } | null>(null);
  useEffect(() => {
    let wanted = effect !== undefined;
    void (async () => {
      while (wanted) {
        const answer = await ask<typeof known>("GET", route`effects/${id}`).catch(() => null);
        if (wanted && answer) return setKnown(answer);
        await sleep(retryMs);
      }
    })();
    return () => (wanted = false);
  }, [id, effect?.version, effect?.status, boot]);
  return effect && known?.id === id ? known.params : null;
}
