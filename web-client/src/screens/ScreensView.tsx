import { useState } from "preact/hooks";
import { useCell } from "../state/cell";
import { useEdit } from "../state/edit";
import { Button } from "../widgets/Button";
import { Segments, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Group, Pane, Setting } from "../widgets/Pane";
import { Arrangement, CanvasSize } from "./CanvasFields";
import { putScreens, screens } from "./document";
import { withNewScreen } from "./layout";
import { RegionMap } from "./RegionMap";
import { ScreenFields } from "./ScreenFields";
import "./screens.css";
import type { Screen, Screens } from "./types";

const mostScreens = 16;

function Editor({ actual }: { actual: Screens }) {
  const edit = useEdit(actual, putScreens);
  const layout = edit.value;
  const count = layout.screens.length;
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, count - 1);
  const change = (index: number, fields: Partial<Screen>) =>
    edit.set({
      ...layout,
      screens: layout.screens.map((one, each) => (each === index ? { ...one, ...fields } : one)),
    });
  const add = () => {
    edit.set(withNewScreen(layout));
    choose(count);
  };
  const remove = () =>
    edit.set({ ...layout, screens: layout.screens.filter((_, each) => each !== chosen) });

  const adding = (
    <Button icon="add" once disabled={count >= mostScreens} onClick={add}>
      Add screen
    </Button>
  );
  return (
    <Pane name="Screens" actions={adding}>
      {edit.error && <Notice tone="error">{edit.error}</Notice>}
      <Setting label="Test grid" hint="With each screen's number, in place of the show.">
        <Switch label="Test grid" value={layout.grid} onChange={(grid) => edit.set({ ...layout, grid })} />
      </Setting>
      <RegionMap
        layout={layout}
        chosen={chosen}
        onChoose={choose}
        onChange={(index, region) => change(index, { region })}
        hold={edit.hold}
      />
      {count > 1 && (
        <div class="row screen-choice">
          <Segments
            label="Screen"
            value={String(chosen)}
            options={layout.screens.map((_, index) => ({ value: String(index), label: String(index + 1) }))}
            onChange={(to) => choose(Number(to))}
          />
          <Button icon="delete" once label={`Remove screen ${chosen + 1}`} onClick={remove} />
        </div>
      )}
      <ScreenFields edit={edit} index={chosen} change={(fields) => change(chosen, fields)} />
      <Group title="All screens">
        <CanvasSize edit={edit} />
        {count > 1 && <Arrangement edit={edit} />}
      </Group>
    </Pane>
  );
}

export function ScreensView() {
  const actual = useCell(screens);
  return actual && <Editor actual={actual} />;
}
