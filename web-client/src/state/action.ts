import { useLayoutEffect, useState } from "preact/hooks";
import { reasonOf } from "../api/request";
import { useCellPart } from "./cell";
import { connection } from "./connection";

/** For work that a dialog waits on, and whose refusal it shows itself. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const clear = () => setError(null);
  const lost = useCellPart(connection, ({ state }) => state === "lost");
  useLayoutEffect(() => (lost ? clear : undefined), [lost]);
  const run = (work: () => Promise<unknown>) => {
    setBusy(true);
    clear();
    Promise.resolve()
      .then(work)
      .catch((refusal: unknown) => setError(reasonOf(refusal)))
      .finally(() => setBusy(false));
  };
  return { run, busy, error, clear };
}
