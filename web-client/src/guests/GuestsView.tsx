import { Fragment } from "preact";
import type { GuestControl, Guests } from "../api/types";
import { useCell, useCellPart } from "../state/cell";
import { editGuests, useDocument } from "../state/documents";
import { effectName, useParams } from "../state/effects";
import { access, guests, show } from "../state/server";
import { NumberField, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Group, Pane, Setting } from "../widgets/Pane";
import { usualPrompt } from "./GuestPage";
import { Invitation } from "./Invitation";
import { ControlLimits, ZoomLimits } from "./Limits";
import { PageText } from "./PageText";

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
  const setOpen = (param: string, wanted: boolean, limits?: Partial<GuestControl>) =>
    void edit.change((latest) => {
      const others = latest.controls.filter((one) => one.effect !== effect || one.param !== param);
      return { controls: wanted ? [...others, { effect, param, ...limits }] : others };
    });
  return (
    <Group title={`Open controls: ${effectName(effect)}`}>
      <div>
        {[...ids].map((id) => {
          const param = params.find((one) => one.id === id);
          const control = controls.find((one) => one.effect === effect && one.param === id);
          const label = param?.label ?? id;
          return (
            <Fragment key={id}>
              <Setting label={label}>
                <Switch
                  label={label}
                  value={open.includes(id)}
                  onChange={(to) => setOpen(id, to)}
                />
              </Setting>
              {param && control && (
                <ControlLimits
                  param={param}
                  control={control}
                  onChange={(limits) => setOpen(id, true, limits)}
                />
              )}
            </Fragment>
          );
        })}
      </div>
    </Group>
  );
}

function Editor({ actual }: { actual: Guests }) {
  const edit = useDocument(actual, editGuests);
  const { title, prompt, zoom, pointer, idle_seconds: idle, controls } = edit.value;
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
      <PageText
        label="Page title"
        longest={100}
        value={title}
        onChange={(to) => change({ title: to })}
      />
      <PageText
        label="Prompt"
        placeholder={pointer ? usualPrompt : ""}
        longest={500}
        value={prompt}
        onChange={(to) => change({ prompt: to })}
      />
      <Setting label="Touch the picture" hint="Drag, click and zoom.">
        <Switch
          label="Touch the picture"
          value={pointer}
          onChange={(to) => change({ pointer: to })}
        />
      </Setting>
      <ZoomLimits zoom={zoom} onChange={(to) => change({ zoom: to })} />
      <Setting label="Undo after" hint="Their changes go once they fall idle.">
        <NumberField
          label="Undo after"
          unit="s"
          range={{ min: 1, max: 86_400 }}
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
