import { useState } from "preact/hooks";
import { route, send } from "../api/request";
import type { Feed } from "../api/signals";
import { FormDialog } from "../widgets/Dialog";
import { FormField, NumberField, Switch } from "../widgets/fields";
import { Notice } from "../widgets/Notice";
import { Setting } from "../widgets/Pane";
import { asSignalName } from "./names";
import { feeds } from "./state";

function readHeaders(text: string): Record<string, string> {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const colon = line.indexOf(":");
      if (colon < 1) throw new Error("Write each header as its name, a colon and its value.");
      return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
    }),
  );
}

/** A key alone, such as "watts", is meant as the pointer to it. */
const asPointer = (typed: string) => typed.trim().replace(/^(?=[^/])/, "/");

interface Props {
  /** The one to change. Without it, a new one is added. */
  feed?: Feed | undefined;
  onClose: () => void;
}

export function FeedDialog({ feed, onClose }: Props) {
  const [others] = useState(feed ? [] : feeds.value);
  const [typed, setTyped] = useState(feed?.name ?? "");
  const [url, setUrl] = useState(feed?.url ?? "");
  const [pointer, setPointer] = useState(feed?.pointer ?? "");
  const [every, setEvery] = useState(feed?.every ?? 10);
  const [keepsHeaders, setKeepsHeaders] = useState(feed?.has_headers ?? false);
  const [headers, setHeaders] = useState("");
  const name = asSignalName(typed);
  const taken = others.some((other) => other.name === name);
  const save = async () =>
    send("PUT", route`feeds/${name}`, {
      url: url.trim(),
      pointer: asPointer(pointer),
      every,
      ...(!keepsHeaders && { headers: readHeaders(headers) }),
    });
  return (
    <FormDialog
      title={feed ? `The feed “${feed.name}”` : "Add a feed"}
      verb={feed ? "Save" : "Add"}
      disabled={!name || taken}
      onSubmit={save}
      onClose={onClose}
    >
      {!feed && <FormField label="Name" value={typed} onChange={setTyped} />}
      {taken && <Notice tone="warning">There is already a feed of this name.</Notice>}
      <FormField type="url" label="Address" value={url} onChange={setUrl} />
      <FormField optional label="Path to the value" value={pointer} onChange={setPointer} />
      <small class="hint">
        The address answers in JSON. For {'{"rooms": [{"watts": 3200}]}'} the path is
        /rooms/0/watts, and for Home Assistant it is /state.
      </small>
      <Setting label="Ask every">
        <NumberField
          label="Ask every"
          unit="s"
          range={{ min: 1, max: 86_400 }}
          value={every}
          onChange={setEvery}
        />
      </Setting>
      {feed?.has_headers && (
        <Setting label="Keep its headers" hint="They are dropped if the host changes.">
          <Switch label="Keep its headers" value={keepsHeaders} onChange={setKeepsHeaders} />
        </Setting>
      )}
      {!keepsHeaders && (
        <label class="form-field">
          <span class="dim">Headers, if it needs a key</span>
          <textarea
            class="field feed-headers"
            rows={2}
            placeholder="Authorization: Bearer KEY"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={headers}
            onInput={({ currentTarget }) => setHeaders(currentTarget.value)}
          />
        </label>
      )}
    </FormDialog>
  );
}
