import { useCell } from "../state/cell";
import { counted } from "../text/format";
import { Empty, Notice } from "../widgets/Notice";
import { Group, Pane } from "../widgets/Pane";
import { Commands } from "./Commands";
import { DisplayCard } from "./DisplayCard";
import "./fleet.css";
import { type Display, fleet, obeys } from "./state";

function GroupCard({ group, displays }: { group: string; displays: Display[] }) {
  const members = displays.filter(({ groups }) => groups.includes(group));
  const online = members.filter((member) => member.online);
  return (
    <li class="card stack tight" aria-label={`Group ${group}`}>
      <div class="row">
        <strong class="grow clip">{group}</strong>
        <small class="hint">
          {online.length} of {counted(members.length, "display")} online
        </small>
      </div>
      <Commands target={{ group }} dark={members.filter(obeys).map(({ blackout }) => blackout)} />
    </li>
  );
}

export function FleetView() {
  const now = useCell(fleet);
  if (!now) return null;
  const { broker, error, displays } = now;
  const groups = [...new Set(displays.flatMap((display) => display.groups))].sort();
  return (
    <Pane name="Fleet">
      {!broker && (
        <Empty icon="fleet">
          Displays that are started with <code>--mqtt</code> and the same broker are listed here.
        </Empty>
      )}
      {error && (
        <Notice tone="warning">
          No connection to the broker at {broker}: {error}
        </Notice>
      )}
      {groups.length > 0 && (
        <Group title="Groups">
          <ul class="stack tight">
            {groups.map((group) => (
              <GroupCard key={group} group={group} displays={displays} />
            ))}
          </ul>
        </Group>
      )}
      {displays.length > 0 && (
        <Group title="Displays">
          <ul class="stack tight">
            {displays.map((one) => (
              <DisplayCard key={one.name} display={one} own={one.name === now.name} />
            ))}
          </ul>
        </Group>
      )}
    </Pane>
  );
}
