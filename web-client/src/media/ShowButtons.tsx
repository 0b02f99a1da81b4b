import { Button } from "../widgets/Button";
import { showAsBackground, showAsLayer } from "./actions";
import type { MediaItem } from "./items";

interface Props {
  busy: boolean;
  perform: (work: (item: MediaItem) => Promise<unknown>) => void;
}

/** The two ways onto the screen. */
export function ShowButtons({ busy, perform }: Props) {
  return (
    <>
      <Button icon="full" look="primary" disabled={busy} onClick={() => perform(showAsBackground)}>
        Background
      </Button>
      <Button icon="layers" look="primary" disabled={busy} onClick={() => perform(showAsLayer)}>
        New layer
      </Button>
    </>
  );
}
