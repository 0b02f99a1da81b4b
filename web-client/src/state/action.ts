import { useState } from "preact/hooks";
import { reasonOf } from "../api/request";

/** For work that a dialog waits on, and whose refusal it shows itself. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const run = (work: () => Promise<unknown>) => {
    setBusy(true);
    setError(null);
    Promise.resolve()
      .then(work)
      .catch((refusal: unknown) => setError(reasonOf(refusal)))
      .finally(() => setBusy(false));
  };
  return { run, busy, error };
}
