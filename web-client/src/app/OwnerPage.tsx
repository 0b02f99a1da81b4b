import type { FunctionComponent } from "preact";
import { ControlsView } from "../controls/ControlsView";
import { EffectsView } from "../gallery/EffectsView";
import { GuestsView } from "../guests/GuestsView";
import { FrameRate } from "../health/FrameRate";
import { HealthView } from "../health/HealthView";
import { LayersView } from "../layers/LayersView";
import { MediaView } from "../media/MediaView";
import { Frames } from "../placement/Frames";
import { PlaceBar } from "../placement/PlaceBar";
import { PlaylistView } from "../playlist/PlaylistView";
import { PresetsView } from "../presets/PresetsView";
import { Preview } from "../preview/Preview";
import { Transport } from "../preview/Transport";
import { ScheduleView } from "../schedule/ScheduleView";
import { useCell, useCellPart } from "../state/cell";
import { placing } from "../state/selection";
import { aspectOf, status } from "../state/server";
import {
  lastView,
  libraryView,
  libraryViews,
  openView,
  sideView,
  sideViews,
  type View,
  wide,
} from "../state/view";
import { capitalised } from "../text/format";
import { Button } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import "./layout.css";
import "./tabs.css";

const views: Record<View, FunctionComponent> = {
  controls: ControlsView,
  effects: EffectsView,
  presets: PresetsView,
  media: MediaView,
  layers: LayersView,
  playlist: PlaylistView,
  schedule: ScheduleView,
  guests: GuestsView,
  health: HealthView,
};

/** The other two are reached from the row under the preview. */
const thumbViews: View[] = ["controls", ...libraryViews, "layers", "playlist", "schedule"];

interface AreaProps {
  name: string;
  offered: readonly View[];
  current: View;
}

function Area({ name, offered, current }: AreaProps) {
  const Current = views[current];
  return (
    <div class={`area ${name.toLowerCase()}-area`}>
      <nav class="tabs" aria-label={name}>
        {offered === sideViews && <img src="icon.svg" alt="Vitrine" width={30} height={30} />}
        {offered.map((view) => (
          <button
            key={view}
            type="button"
            aria-current={view === current}
            onClick={() => openView(view)}
          >
            <Icon name={view} />
            {capitalised(view)}
          </button>
        ))}
      </nav>
      <Current />
    </div>
  );
}

export function OwnerPage() {
  const roomy = useCell(wide);
  const [side, library, last] = [useCell(sideView), useCell(libraryView), useCell(lastView)];
  const placed = useCell(placing);
  const aspect = useCellPart(status, aspectOf);
  return (
    <main class={roomy ? "wide" : "narrow"} style={{ "--aspect": aspect }}>
      <div class="stage">
        <Preview interactive>{placed && <Frames />}</Preview>
        <PlaceBar />
        <Transport>
          {!roomy && (
            <Button
              icon="guests"
              label="Guests"
              pressed={last === "guests"}
              onClick={() => openView("guests")}
            />
          )}
          <FrameRate />
        </Transport>
      </div>
      {roomy ? (
        <>
          <Area name="Side" offered={sideViews} current={side} />
          <Area name="Library" offered={libraryViews} current={library} />
        </>
      ) : (
        <Area name="Main" offered={thumbViews} current={last} />
      )}
    </main>
  );
}
