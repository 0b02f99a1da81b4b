import { useEffect } from "preact/hooks";
import { Lane } from "../api/lane";
import { ask } from "../api/request";
import type { Audio } from "../api/signals";
import { useCell } from "../state/cell";
import { useEdit } from "../state/edit";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { Select } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { audio } from "./state";

const lane = new Lane();

export const setAudio = <Field extends keyof Audio>(field: Field, value: Audio[Field]) =>
  lane.add(field, async () => audio.set(await ask("PATCH", "audio", { [field]: value })));

/** The server looks for devices only when it is asked, and the event brings what it finds. */
const findDevices = () => attempt(ask("GET", "audio"));

export function SoundInput() {
  const settings = useCell(audio);
  const input = useEdit(settings?.input ?? "", (id) => setAudio("input", id || null));
  useEffect(findDevices, []);
  const devices = (settings?.devices ?? []).filter(({ kind }) => kind !== "output");
  const options = [
    { value: "", label: "No input" },
    { value: "default", label: "The system's input" },
    ...devices.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <>
      <div class="row">
        <div class="grow">
          <Select label="Sound input" options={options} value={input.value} onChange={input.set} />
        </div>
        <Button icon="turn" label="Look for devices" onClick={findDevices} />
      </div>
      {input.error && <Notice tone="error">{input.error}</Notice>}
    </>
  );
}
