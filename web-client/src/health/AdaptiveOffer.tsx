import type { Status } from "../api/types";
import { editScreens } from "../screens/edit";
import { useCellPart } from "../state/cell";
import { screens } from "../state/server";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { Notice } from "../widgets/Notice";
import { isSlow } from "./rate";

export function AdaptiveOffer({ now }: { now: Status }) {
  const isOff = useCellPart(screens, (layout) => layout?.adaptive === false);
  if (!isOff || !isSlow(now)) return null;
  return (
    <Notice tone="warning">
      <p>
        The frame rate is low. Adaptive draws slow effects with fewer pixels, and leaves text and
        pictures sharp. Its switch is under Screens.
      </p>
      <Button onClick={() => attempt(editScreens(() => ({ adaptive: true })))}>
        Turn on adaptive
      </Button>
    </Notice>
  );
}
