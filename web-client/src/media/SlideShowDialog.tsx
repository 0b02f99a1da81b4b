import { useState } from "preact/hooks";
import { currentPlaylist } from "../playlist/lists";
import { FormDialog } from "../widgets/Dialog";
import { NumberField, Switch } from "../widgets/fields";
import { Setting } from "../widgets/Pane";
import { clamp } from "../widgets/scale";
import { startSlideShow } from "./actions";
import type { MediaItem } from "./items";

const longestSeconds = 86_400;

interface Props {
  items: MediaItem[];
  onStarted: () => void;
  onClose: () => void;
}

export function SlideShowDialog({ items, onStarted, onClose }: Props) {
  const hasOthers = Boolean(currentPlaylist()?.entries.length);
  const [seconds, setSeconds] = useState(8);
  const [keep, setKeep] = useState(true);
  return (
    <FormDialog
      title={`A slide show of ${items.length}`}
      verb="Play"
      onSubmit={() => startSlideShow(items, seconds, keep).then(onStarted)}
      onClose={onClose}
    >
      <p class="dim">
        Each becomes a preset in the playlist, which takes the place of what is showing. Pinned
        layers stay.
      </p>
      <Setting label="Show each for" hint="A video plays to its end.">
        <NumberField
          label="Show each for"
          unit="s"
          value={seconds}
          onChange={(to) => setSeconds(clamp(to, 0.1, longestSeconds))}
        />
      </Setting>
      {hasOthers && (
        <Setting label="Keep the playlist's entries" hint="They follow the slides.">
          <Switch label="Keep the playlist's entries" value={keep} onChange={setKeep} />
        </Setting>
      )}
    </FormDialog>
  );
}
