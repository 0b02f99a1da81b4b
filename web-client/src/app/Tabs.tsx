import { openView, type View } from "../state/view";
import { capitalised } from "../text/format";
import { arrows } from "../widgets/arrows";
import { Icon } from "../widgets/Icon";
import "./tabs.css";

/** These have a tab. All other views are listed under More, however many there are. */
export const narrowTabs: View[] = ["controls", "effects", "presets", "media", "layers", "more"];
export const sideTabs: View[] = ["controls", "layers", "playlist", "schedule", "guests", "more"];

function moveFocus(event: KeyboardEvent) {
  const way = arrows[event.key];
  if (!way || event.altKey) return;
  event.preventDefault();
  const tabs = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = tabs.findIndex((tab) => tab === event.target);
  tabs.at((at + way[0] + way[1]) % tabs.length)?.focus();
}

interface Props {
  name: string;
  offered: readonly View[];
  current: View;
}

/** One stop for the Tab key; the arrows move within it. */
export function Tabs({ name, offered, current }: Props) {
  const lit = offered.includes(current) ? current : "more";
  return (
    <nav class="tabs" aria-label={name} onKeyDown={moveFocus}>
      {offered === sideTabs && <img src="icon.svg" alt="Vitrine" width={30} height={30} />}
      {offered.map((view) => (
        <button
          key={view}
          type="button"
          aria-current={view === lit}
          tabIndex={view === lit ? 0 : -1}
          onClick={() => openView(view)}
        >
          <Icon name={view} />
          {capitalised(view)}
        </button>
      ))}
    </nav>
  );
}
