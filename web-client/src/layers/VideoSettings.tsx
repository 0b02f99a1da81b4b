import type { Layer } from "../api/types";
import { FollowButton } from "../follow/FollowButton";
import { Following } from "../follow/Following";
import { propertyTarget } from "../follow/target";
import { useCell } from "../state/cell";
import { setMixing } from "../state/changes";
import { useEdit } from "../state/edit";
import { useParams } from "../state/effects";
import { images } from "../state/server";
import { Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Setting } from "../widgets/Pane";
import { ShareRow } from "./ShareRow";

/** Nothing, unless the layer plays a video. */
export function VideoSettings({ layer }: { layer: Layer }) {
  const volume = useEdit(layer.volume, (value) => setMixing(layer.id, "volume", value));
  const loop = useEdit(layer.loop, (value) => setMixing(layer.id, "loop", value));
  const shown = useParams(layer.effect)
    ?.filter(({ type }) => type === "image")
    .map(({ id }) => layer.params[id]);
  const plays = useCell(images).some(({ name, kind }) => kind === "video" && shown?.includes(name));
  const error = volume.error ?? loop.error;
  if (!plays) return null;
  return (
    <>
      <ShareRow label="Volume" edit={volume} target={propertyTarget(layer, "volume")} />
      <Setting label="Loop" hint="Off, the video holds its last frame.">
        <Switch label="Loop" value={loop.value} onChange={loop.set} />
        <FollowButton target={propertyTarget(layer, "loop")} />
      </Setting>
      <Following target={propertyTarget(layer, "loop")} />
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
