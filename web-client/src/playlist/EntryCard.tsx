import type { PlaylistEntry } from "../api/types";
import { TransitionSelect } from "../gallery/FadeButton";
import { duration } from "../text/format";
import { Button } from "../widgets/Button";
import { NumberField, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Setting } from "../widgets/Pane";
import { PresetThumbnail } from "../widgets/Thumbnail";

interface Props {
  entry: PlaylistEntry;
  current: boolean;
  /** Why the playlist last passed over it. */
  skipped: string | undefined;
  open: boolean;
  onToggle: () => void;
  onChange: (change: Partial<PlaylistEntry>) => void;
  /** Absent where it can go no further. */
  onUp: (() => void) | undefined;
  onDown: (() => void) | undefined;
  onRemove: () => void;
}

export function EntryCard(props: Props) {
  const { entry, current, skipped, open, onChange, onUp, onDown } = props;
  const untilClip = entry.until === "clip";
  const time = entry.seconds < 60 ? `${entry.seconds} s` : duration(entry.seconds);
  return (
    <li
      class={current ? "card stack tight current" : "card stack tight"}
      aria-label={entry.preset}
      aria-current={current}
    >
      <div class="row">
        <button type="button" class="card-main" aria-expanded={open} onClick={props.onToggle}>
          <PresetThumbnail name={entry.preset} />
          <span class="grow">
            <strong class="clip">{entry.preset}</strong>
            <small class="hint clip">
              {untilClip ? "To the video's end" : time},{" "}
              {entry.fade > 0 ? `fade ${entry.fade} s` : "cut"}
            </small>
          </span>
        </button>
        <Button once icon="close" label="Remove" onClick={props.onRemove} />
      </div>
      {skipped && <Notice tone="warning">Skipped: {skipped}</Notice>}
      {open && (
        <>
          <Setting label="Until its video ends">
            <Switch
              label="Until its video ends"
              value={untilClip}
              onChange={(on) => onChange({ until: on ? "clip" : undefined })}
            />
          </Setting>
          <Setting label="Show for" hint={untilClip ? "If the preset has no video." : ""}>
            <NumberField
              label="Show for"
              unit="s"
              value={entry.seconds}
              onChange={(seconds) => onChange({ seconds })}
            />
          </Setting>
          <Setting label="Fade in">
            <NumberField
              label="Fade in"
              unit="s"
              value={entry.fade}
              onChange={(fade) => onChange({ fade })}
            />
          </Setting>
          <div class="row">
            <div class="grow">
              <TransitionSelect
                label="Transition"
                value={entry.transition}
                onChange={(transition) => onChange({ transition })}
              />
            </div>
            <Button icon="up" label="Move up" disabled={!onUp} onClick={onUp} />
            <Button icon="down" label="Move down" disabled={!onDown} onClick={onDown} />
          </div>
        </>
      )}
    </li>
  );
}
