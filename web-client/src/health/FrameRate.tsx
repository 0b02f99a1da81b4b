import type { Status } from "../api/types";
import { useCell, useCellPart } from "../state/cell";
import { connection } from "../state/connection";
import { status } from "../state/server";
import { openView } from "../state/view";
import "./health.css";
import { isSlow } from "./rate";

function summary(now: Status | null): [tone: string, text: string] {
  if (!now) return ["error", "offline"];
  if (now.renderer.state !== "running") return ["warning", "starting"];
  if (now.idle) return ["idle", "idle"];
  return [isSlow(now) ? "warning" : "good", `${Math.round(now.fps)} fps`];
}

export function FrameRate() {
  const lost = useCellPart(connection, ({ state }) => state === "lost");
  const now = useCell(status);
  const [tone, text] = summary(lost ? null : now);
  return (
    <button
      type="button"
      class={`frame-rate button quiet ${tone}`}
      aria-label={`${text}: show health`}
      onClick={() => openView("health")}
    >
      {text}
    </button>
  );
}
