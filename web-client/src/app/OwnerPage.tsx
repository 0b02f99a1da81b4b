import type { ComponentProps, FunctionComponent } from "preact";
import { ControlsView } from "../controls/ControlsView";
import { FleetView } from "../fleet/FleetView";
import { FollowDialog } from "../follow/FollowDialog";
import { EffectsView } from "../gallery/EffectsView";
import { GuestsView } from "../guests/GuestsView";
import { FrameRate } from "../health/FrameRate";
import { HealthView } from "../health/HealthView";
import { LayersView } from "../layers/LayersView";
import { MediaView } from "../media/MediaView";
import { Frames } from "../placement/Frames";
import { PlaceBar } from "../placement/PlaceBar";
import { PlaylistView } from "../playlist/PlaylistView";
import { TakeoverNotice } from "../playlist/TakeoverNotice";
import { PresetsView } from "../presets/PresetsView";
import { Preview } from "../preview/Preview";
import { Transport } from "../preview/Transport";
import { ScheduleView } from "../schedule/ScheduleView";
import { ScreensView } from "../screens/ScreensView";
import { SignalsView } from "../signals/SignalsView";
import { useCell, useCellPart } from "../state/cell";
import { placing } from "../state/selection";
import { aspectOf, status } from "../state/server";
import { lastView, libraryView, libraryViews, sideView, type View, wide } from "../state/view";
import { UndoButtons } from "../undo/UndoButtons";
import "./layout.css";
import { MoreView } from "./MoreView";
import { narrowTabs, sideTabs, Tabs } from "./Tabs";

const views: Record<View, FunctionComponent> = {
  more: MoreView,
  controls: ControlsView,
  effects: EffectsView,
  presets: PresetsView,
  media: MediaView,
  layers: LayersView,
  signals: SignalsView,
  playlist: PlaylistView,
  schedule: ScheduleView,
  guests: GuestsView,
  screens: ScreensView,
  fleet: FleetView,
  health: HealthView,
};

function Area(props: ComponentProps<typeof Tabs>) {
  const Current = views[props.current];
  return (
    <div class={`area ${props.name.toLowerCase()}-area`}>
      <Tabs {...props} />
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
        <TakeoverNotice />
        <PlaceBar />
        <Transport>
          <UndoButtons />
          <FrameRate />
        </Transport>
      </div>
      {roomy ? (
        <>
          <Area name="Library" offered={libraryViews} current={library} />
          <Area name="Side" offered={sideTabs} current={side} />
        </>
      ) : (
        <Area name="Main" offered={narrowTabs} current={last} />
      )}
      <FollowDialog />
    </main>
  );
}
