import { useState } from "preact/hooks";
import { route, send } from "../api/request";
import type { Source } from "../api/types";
import { useCell } from "../state/cell";
import { sources } from "../state/server";
import { freeName } from "../text/names";
import { FormDialog } from "../widgets/Dialog";
import { FormField } from "../widgets/fields";
import { Notice } from "../widgets/Notice";

interface Props {
  /** The one to change. Without it, a new one is added. */
  source?: Source | undefined;
  onClose: () => void;
}

export function StreamDialog({ source, onClose }: Props) {
  const all = useCell(sources);
  const [typed, setTyped] = useState(() => source?.name ?? freeName("Stream", all));
  const [uri, setUri] = useState(source?.uri ?? "");
  const [password, setPassword] = useState("");
  const [saving, setSaving] = useState(false);
  const name = typed.trim();
  const taken = !source && !saving && all.some((other) => other.name === name);
  const save = async () => {
    setSaving(true);
    const body = { uri: uri.trim(), ...(password && { password }) };
    await send("PUT", route`sources/${name}`, body).finally(() => setSaving(false));
  };
  return (
    <FormDialog
      title={source ? source.label : "Add a stream"}
      verb={source ? "Save" : "Add"}
      disabled={!name || taken}
      onSubmit={save}
      onClose={onClose}
    >
      <FormField type="url" label="Address" value={uri} onChange={setUri} />
      <small class="hint">
        Such as rtsp://user@camera.example/live, or an http, https, srt or udp address. A camera
        that is plugged in is listed by itself.
      </small>
      <FormField
        optional
        type="password"
        label="Password"
        value={password}
        onChange={setPassword}
      />
      {source?.has_password && (
        <small class="hint">Left empty, the password stays, unless the host changes.</small>
      )}
      {!source && <FormField label="Name" value={typed} onChange={setTyped} />}
      {taken && <Notice tone="warning">There is already a source of this name.</Notice>}
    </FormDialog>
  );
}
