import { route, send } from "../api/request";
import type { Effect } from "../api/types";
import { useAction } from "../state/action";
import { Button } from "../widgets/Button";
import { Notice } from "../widgets/Notice";

const headlines: Partial<Record<Effect["status"], string>> = {
  failed: "This effect did not load.",
  quarantined: "This effect is quarantined.",
};

export function EffectProblem({ effect }: { effect: Effect }) {
  const { run, busy, error } = useAction();
  const retry = () => run(() => send("POST", route`effects/${effect.id}/reload`));
  return (
    <Notice tone="error">
      <div class="stack">
        {headlines[effect.status] ?? "The file is broken. Its last good version is running."}
        <pre>{error ?? effect.error}</pre>
        <Button icon="reset" disabled={busy} onClick={retry}>
          Retry
        </Button>
      </div>
    </Notice>
  );
}
