import type { Quad } from "../api/types";
import { ShareRow } from "../layers/ShareRow";
import { useCell } from "../state/cell";
import { images } from "../state/server";
import { capitalised } from "../text/format";
import { Segments, Select } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Group, Setting } from "../widgets/Pane";
import { NumberField } from "../widgets/TypedField";
import { CornerPad } from "./CornerPad";
import type { ScreensEdit } from "./edit";
import { canvasOf, uprightSize, withinCanvas } from "./layout";
import { edges, type Screen } from "./types";

const turns = ["0", "90", "180", "270"].map((value) => ({ value, label: `${value}°` }));
const sides = ["Left", "Top", "Width", "Height"];

interface Props {
  edit: ScreensEdit;
  index: number;
}

function RegionFields({ edit, index }: Props) {
  const canvas = canvasOf(edit.layout);
  const { region } = edit.layout.screens[index]!;
  const setSide = (side: number, share: number) =>
    edit.setRegion(
      index,
      withinCanvas(region.map((old, at) => (at === side ? share : old)) as Quad),
    );
  return (
    <div class="region-fields">
      {sides.map((label, side) => {
        const whole = canvas[side % 2]!;
        return (
          <div key={label}>
            <small class="hint">{label}</small>
            <NumberField
              label={`Region ${label.toLowerCase()}`}
              range={{ min: 0, max: whole, whole: true }}
              value={Math.round(region[side]! * whole)}
              onChange={(pixels) => setSide(side, pixels / whole)}
            />
          </div>
        );
      })}
    </div>
  );
}

/** All that one screen has. */
export function ScreenFields(props: Props) {
  const { edit, index } = props;
  const change = (fields: Partial<Screen>) => edit.changeScreen(index, () => fields);
  const { monitor, rotate, corners, blend, mask } = edit.layout.screens[index]!;
  const { monitors, screens: states } = edit.layout.state;
  const stills = useCell(images).filter(
    ({ name, kind, usable_as }) =>
      kind === "image" && usable_as.includes("image") && name[0] !== "@",
  );
  const setBlend = (key: keyof Screen["blend"], to: number) =>
    edit.changeScreen(index, (latest) => ({ blend: { ...latest.blend, [key]: to } }), key);
  return (
    <>
      {states[index]?.missing && (
        <Notice tone="warning">
          {monitor ?? "Its monitor"} is not connected. The screen takes its place when it is.
        </Notice>
      )}
      <RegionFields {...props} />
      <Setting label="Monitor">
        <Select
          label="Monitor"
          value={monitor ?? ""}
          options={[
            { value: "", label: "Automatic" },
            ...monitors.map(({ name, size }) => ({
              value: name,
              label: `${name}, ${size.join(" × ")}`,
            })),
          ]}
          onChange={(to) => change({ monitor: to || null })}
        />
      </Setting>
      <Setting label="Turn">
        <Segments
          label="Turn"
          value={String(rotate)}
          options={turns}
          onChange={(to) => change({ rotate: Number(to) })}
        />
      </Setting>
      <Group title="Corners">
        <CornerPad
          corners={corners}
          size={uprightSize(edit.layout, index)}
          onChange={(revise, drag) => edit.changeScreen(index, revise, drag)}
        />
      </Group>
      <Group title="Edge blend">
        {edges.map((edge) => (
          <ShareRow
            key={edge}
            label={capitalised(edge)}
            edit={{ value: blend[edge], set: (to) => setBlend(edge, to), hold: () => undefined }}
          />
        ))}
        <Setting label="Gamma" hint="Raise it if the overlap is dark.">
          <NumberField
            label="Gamma"
            range={{ min: 1, max: 4 }}
            value={blend.gamma}
            onChange={(to) => setBlend("gamma", to)}
          />
        </Setting>
      </Group>
      <Setting label="Mask" hint="An image from Media. White shows, black hides.">
        <Select
          label="Mask"
          value={mask ?? ""}
          options={[
            { value: "", label: "None" },
            ...stills.map(({ name }) => ({ value: name, label: name })),
          ]}
          onChange={(to) => change({ mask: to || null })}
        />
      </Setting>
    </>
  );
}
