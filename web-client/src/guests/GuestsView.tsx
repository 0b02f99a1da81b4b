import type { Guests } from "../api/types";
import { useCell, useCellPart } from "../state/cell";
import { editGuests, useDocument } from "../state/documents";
import { effectName, useParams } from "../state/effects";
import { access, guests, show } from "../state/server";
import { NumberField, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Group, Pane, Setting } from "../widgets/Pane";
import { Invitation } from "./Invitation";

function OpenControls({
  effect,
  edit,
}: {
  effect: string;
  edit: ReturnType<typeof useDocument<Guests>>;
}) {
  const { controls } = edit.value;
  const params = useParams(effect) ?? [];
  const open = controls.filter((one) => one.effect === effect).map(({ param }) => param);
  // Guests cannot see the images, so there is no use in offering them the choice.
  const offered = params.filter(({ type }) => type !== "image" && type !== "environment");
  const ids = new Set([...offered.map(({ id }) => id), ...open]);
  const setOpen = (param: string, wanted: boolean) =>
    void edit.change((latest) => {
      const others = latest.controls.filter((one) => one.effect !== effect || one.param !== param);
      return { controls: wanted ? [...others, { effect, param }] : others };
    });
  return (
    <Group title={`Open controls: ${effectName(effect)}`}>
      <div>
        {[...ids].map((id) => {
          const label = params.find((param) => param.id === id)?.label ?? id;
          return (
            <Setting key={id} label={label}>
              <Switch label={label} value={open.includes(id)} onChange={(to) => setOpen(id, to)} />
            </Setting>
          );
        })}
      </div>
    </Group>
  );
}

function Editor({ actual }: { actual: Guests }) {
  const edit = useDocument(actual, editGuests);
  const { pointer, idle_seconds: idle, controls } = edit.value;
  const change = (fields: Partial<Guests>) => void edit.change(() => fields);
  const locked = useCellPart(access, (now) => now?.protected);
  const layers = useCell(show)?.layers ?? [];
  const concerned = new Set([...layers, ...controls].map(({ effect }) => effect));
  return (
    <Pane name="Guests">
      <p class="dim">Guests can watch, and move only what you open to them here.</p>
      {locked ? (
        <Invitation />
      ) : (
        <Notice tone="warning">
          There is no link for guests, since only this machine can reach the server. Start it with{" "}
          <code>--host 0.0.0.0</code> to invite them.
        </Notice>
      )}
      <Setting label="Touch the picture" hint="Drag, click and zoom.">
        <Switch
          label="Touch the picture"
          value={pointer}
          onChange={(to) => change({ pointer: to })}
        />
      </Setting>
      <Setting label="Undo after" hint="Their changes go once they fall idle.">
        <NumberField
          label="Undo after"
          unit="s"
          value={idle}
          onChange={(to) => change({ idle_seconds: to })}
        />
      </Setting>
      {[...concerned].map((effect) => (
        <OpenControls key={effect} effect={effect} edit={edit} />
      ))}
    </Pane>
  );
}

export function GuestsView() {
  const settings = useCell(guests);
  return settings && <Editor actual={settings} />;
}
