import { useState } from "preact/hooks";
import { useCell } from "../state/cell";
import { screens } from "../state/server";
import { Button } from "../widgets/Button";
import { Segments, Switch } from "../widgets/fields";
import { Group, Pane, Setting } from "../widgets/Pane";
import { Arrangement, CanvasSize } from "./CanvasFields";
import { useScreens } from "./edit";
import { withNewScreen } from "./layout";
import { RegionMap } from "./RegionMap";
import { ScreenFields } from "./ScreenFields";
import "./screens.css";
import type { Screens } from "./types";

const mostScreens = 16;

function Editor({ actual }: { actual: Screens }) {
  const edit = useScreens(actual);
  const { layout } = edit;
  const count = layout.screens.length;
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, count - 1);
  const add = () => {
    edit.change(withNewScreen);
    choose(count);
  };
  const switchFor = (key: "grid" | "adaptive" | "whole", label: string, hint: string) => (
    <Setting label={label} hint={hint}>
      <Switch
        label={label}
        value={layout[key]}
        onChange={(to) => edit.change(() => ({ [key]: to }))}
      />
    </Setting>
  );

  const adding = (
    <Button icon="add" once disabled={count >= mostScreens} onClick={add}>
      Add screen
    </Button>
  );
  return (
    <Pane name="Screens" actions={adding}>
      {switchFor("grid", "Test grid", "With each screen's number, in place of the show.")}
      <RegionMap layout={layout} chosen={chosen} onChoose={choose} onChange={edit.setRegion} />
      {count > 1 && (
        <div class="row screen-choice">
          <Segments
            label="Screen"
            value={String(chosen)}
            options={layout.screens.map((_, index) => ({
              value: String(index),
              label: String(index + 1),
            }))}
            onChange={(to) => choose(Number(to))}
          />
          <Button
            icon="delete"
            once
            label={`Remove screen ${chosen + 1}`}
            onClick={() => edit.remove(chosen)}
          />
        </div>
      )}
      <ScreenFields edit={edit} index={chosen} />
      <Group title="All screens">
        <CanvasSize edit={edit} />
        {count > 1 && <Arrangement edit={edit} />}
        {switchFor(
          "adaptive",
          "Adaptive",
          "Draws slow effects with fewer pixels, to keep the frame rate.",
        )}
        {switchFor(
          "whole",
          "Draw the whole canvas",
          "Also what no screen shows. Some plugins need it.",
        )}
      </Group>
    </Pane>
  );
}

export function ScreensView() {
  const actual = useCell(screens);
  return actual && <Editor actual={actual} />;
}
