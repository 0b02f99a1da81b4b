import { useCell } from "../state/cell";
import { status, statusHistory } from "../state/server";
import { capitalised, duration } from "../text/format";
import { Notice } from "../widgets/Notice";
import { Group, Pane } from "../widgets/Pane";
import { FrameGraph } from "./FrameGraph";
import "./health.css";
import { Log } from "./Log";

export function HealthView() {
  const now = useCell(status);
  const history = useCell(statusHistory);
  if (!now) return null;
  const { renderer } = now;
  const facts = {
    "Frame rate": now.idle ? "Idle" : `${now.fps.toFixed(1)} of ${now.target_fps || "unlimited"}`,
    Display: `${capitalised(renderer.display)}, ${now.width} × ${now.height}`,
    "GL device": renderer.gl,
    Renderer: capitalised(renderer.state),
    Restarts: renderer.restarts,
    Viewers: now.viewers,
    "Up for": duration(now.uptime),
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
