import { signOut } from "../api/token";
import { useCell, useCellPart } from "../state/cell";
import { access } from "../state/server";
import { libraryViews, openView, sideViews, type View, wide } from "../state/view";
import { capitalised } from "../text/format";
import { Button } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { Pane } from "../widgets/Pane";
import { narrowTabs, sideTabs } from "./Tabs";

const purposes: Partial<Record<View, string>> = {
  signals: "Live data, sound, tempo and MIDI",
  playlist: "Presets in turn",
  schedule: "What is on, and when",
  guests: "Let visitors play",
  screens: "Monitors and projectors",
  fleet: "Other displays, and walls of them",
  health: "Frame times and the log",
};

export function MoreView() {
  const tabs = useCell(wide) ? [...sideTabs, ...libraryViews] : narrowTabs;
  const signedIn = useCellPart(access, (now) => now?.protected);
  const others = [...libraryViews, ...sideViews].filter((view) => !tabs.includes(view));
  return (
    <Pane name="More" actions={signedIn && <Button onClick={signOut}>Sign out</Button>}>
      <nav class="more-views" aria-label="More views">
        {others.map((view) => (
          <button
            key={view}
            type="button"
            class="card card-main"
            aria-label={capitalised(view)}
            onClick={() => openView(view)}
          >
            <Icon name={view} />
            <span class="grow">
              <strong>{capitalised(view)}</strong>
              <small class="hint">{purposes[view]}</small>
            </span>
          </button>
        ))}
      </nav>
    </Pane>
  );
}
