import { useCell, useCellPart } from "../state/cell";
import { connection } from "../state/connection";
import { status, statusHistory } from "../state/server";
import { capitalised, duration } from "../text/format";
import { Notice } from "../widgets/Notice";
import { Group, Pane } from "../widgets/Pane";
import { AdaptiveOffer } from "./AdaptiveOffer";
import { FrameGraph } from "./FrameGraph";
import "./health.css";
import { Log } from "./Log";

export function HealthView() {
  const now = useCell(status);
  const history = useCell(statusHistory);
  const lost = useCellPart(connection, ({ state }) => state === "lost");
  if (!now) return null;
  const { renderer } = now;
  const ifLive = (fact: string | number) => (lost ? "Unknown: no connection" : fact);
  const rate = now.idle ? "Idle" : `${now.fps.toFixed(1)} of ${now.target_fps || "unlimited"}`;
  const facts = {
    "Frame rate": ifLive(rate),
    Display: `${capitalised(renderer.display)}, ${now.width} × ${now.height}`,
    ...(now.scale < 1 && {
      "Slow effects": `Drawn at ${Math.round(now.scale * 100)}% of each side`,
    }),
    "GL device": renderer.gl,
    Renderer: ifLive(capitalised(renderer.state)),
    Restarts: renderer.restarts,
    Viewers: ifLive(now.viewers),
    "Up for": ifLive(duration(now.uptime)),
    Version: now.version,
  };
  return (
    <Pane name="Health">
      {renderer.software && (
        <Notice tone="warning">
          Software rendering: the processor is drawing the picture. If this machine has a GPU, check
          its driver.
        </Notice>
      )}
      {!lost && <AdaptiveOffer now={now} />}
      <FrameGraph history={history} targetFps={now.target_fps} />
      <dl class="facts">
        {Object.entries(facts).flatMap(([name, value]) => [
          <dt key={name} class="dim">
            {name}
          </dt>,
          <dd key={`${name} value`}>{value}</dd>,
        ])}
      </dl>
      <Group title="Log">
        <Log />
      </Group>
    </Pane>
  );
}
