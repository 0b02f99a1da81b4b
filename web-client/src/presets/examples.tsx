import { useEffect } from "preact/hooks";
import { ask } from "../api/request";
import type { Preset } from "../api/types";
import { Cell, useCell } from "../state/cell";
import { effectName, useBoot } from "../state/effects";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { ExampleThumbnail } from "../widgets/Thumbnail";
import { Tile } from "../widgets/Tiles";
import { copyExample, recallPreset } from "./actions";

const examples = new Cell<Preset[]>([]);

/** They change only with the program, so no event tells of them. */
export function useExamples() {
  const boot = useBoot();
  useEffect(() => {
    // If the server is away, the panel already says so.
    ask<Preset[]>("GET", "examples").then(
      (all) => examples.set(all),
      () => {},
    );
  }, [boot]);
  return useCell(examples);
}

export function ExampleTile({ name, effects, error }: Preset) {
  const copy = () => attempt(copyExample(name));
  return (
    <Tile
      name={name}
      label={`The example ${name}`}
      description={effects.map(effectName).join(", ")}
      picture={<ExampleThumbnail name={name} />}
      tag="Example"
      problem={error}
      onClick={() => attempt(recallPreset(name, "examples"))}
      action={<Button once icon="copy" label={`Copy ${name} to your presets`} onClick={copy} />}
    />
  );
}
