import { useState } from "preact/hooks";
import type { Pair } from "../api/types";
import { Button } from "../widgets/Button";
import { Setting } from "../widgets/Pane";
import { NumberField } from "../widgets/TypedField";
import type { ScreensEdit } from "./edit";
import { arranged, canvasOf, uprightSize } from "./layout";

export function CanvasSize({ edit }: { edit: ScreensEdit }) {
  const { layout } = edit;
  const [width, height] = canvasOf(layout);
  const range = { min: 1, max: layout.state.max_side || Infinity, whole: true };
  const set = (canvas: Pair | null) => edit.change(() => ({ canvas }));
  return (
    <Setting label="Canvas" hint={layout.canvas ? "In pixels." : "Automatic."}>
      <NumberField
        label="Canvas width"
        range={range}
        value={width}
        onChange={(to) => set([to, height])}
      />
      <NumberField
        label="Canvas height"
        range={range}
        value={height}
        onChange={(to) => set([width, to])}
      />
      <Button
        icon="reset"
        label="Automatic canvas"
        disabled={!layout.canvas}
        onClick={() => set(null)}
      />
    </Setting>
  );
}

/** Works out the canvas, the regions and the blends for screens that stand in rows. */
export function Arrangement({ edit }: { edit: ScreensEdit }) {
  const { layout } = edit;
  const count = layout.screens.length;
  const [wanted, setColumns] = useState(Infinity);
  const [gap, setGap] = useState(0);
  const columns = Math.min(wanted, count);
  const shortest = Math.min(...layout.screens.flatMap((_, index) => uprightSize(layout, index)));
  return (
    <>
      <Setting label="Screens in a row">
        <NumberField
          label="Screens in a row"
          range={{ min: 1, max: count, whole: true }}
          value={columns}
          onChange={setColumns}
        />
      </Setting>
      <Setting label="Gap" hint="Behind the bezels. Below 0, a blended overlap.">
        <NumberField
          label="Gap"
          unit="px"
          range={{ min: 1 - shortest, whole: true }}
          value={gap}
          onChange={setGap}
        />
      </Setting>
      <Button onClick={() => edit.change((latest) => arranged(latest, columns, gap))}>
        Arrange side by side
      </Button>
    </>
  );
}
