import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Preset } from "../api/types";
import { useCell } from "../state/cell";
import { effectName } from "../state/effects";
import { presets } from "../state/server";
import { search } from "../text/search";
import { Dialog } from "../widgets/Dialog";
import { SearchField } from "../widgets/fields";
import { Empty } from "../widgets/Notice";
import { PresetThumbnail } from "../widgets/Thumbnail";
import { Tile, Tiles } from "../widgets/Tiles";
import { ExampleTile } from "./examples";

const noExamples: Preset[] = [];

/** The search field, and the grid of the presets that it finds, with any examples after them. */
export function usePresetGrid(
  onChoose: (name: string) => void,
  actionOf?: (name: string) => ComponentChildren,
  examples = noExamples,
) {
  const all = useCell(presets);
  const [query, setQuery] = useState("");
  const found = useMemo(
    () =>
      [all, examples].flatMap((some) =>
        search(some, query, ({ name, effects }) => [name, ...effects.map(effectName)]),
      ),
    [all, examples, query],
  );
  const field = <SearchField label="Search presets" value={query} onChange={setQuery} />;
  if (found.length === 0) {
    const why =
      all.length + examples.length > 0
        ? "No preset matches."
        : "A preset keeps the layers and all their values. Save one when you like what you see.";
    return { field, grid: <Empty icon="presets">{why}</Empty> };
  }
  const ownTile = ({ name, effects, error }: Preset) => (
    <Tile
      name={name}
      description={effects.map(effectName).join(", ")}
      picture={<PresetThumbnail name={name} />}
      problem={error}
      onClick={() => onChoose(name)}
      action={actionOf?.(name)}
    />
  );
  const keyOf = (preset: Preset) => (examples.includes(preset) ? "/" : "") + preset.name;
  const grid = (
    <Tiles key={query} label="Presets" items={found} keyOf={keyOf}>
      {(preset) => (examples.includes(preset) ? <ExampleTile {...preset} /> : ownTile(preset))}
    </Tiles>
  );
  return { field, grid };
}

export function PresetChooser(props: { onChoose: (name: string) => void; onClose: () => void }) {
  const { field, grid } = usePresetGrid((name) => {
    props.onChoose(name);
    props.onClose();
  });
  return (
    <Dialog large title="Choose a preset" onClose={props.onClose}>
      <div class="row">{field}</div>
      {grid}
    </Dialog>
  );
}
