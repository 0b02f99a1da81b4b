import { useState } from "preact/hooks";
import { onlyIfNew, refusedWith, route, send } from "../api/request";
import type { Feed } from "../api/signals";
import type { Option } from "../api/types";
import { editorOf } from "../state/documents";
import { FormDialog } from "../widgets/Dialog";
import { FormField, NumberField, Segments, Switch } from "../widgets/fields";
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

type Fields = Partial<Feed> & { headers?: Record<string, string> };

const addFeed = (name: string, fields: Fields) =>
  send("PUT", route`feeds/${name}`, fields, onlyIfNew).catch((error: unknown) => {
    throw refusedWith(error, 412) ? new Error("There is already a feed of this name.") : error;
  });

/** Sends only what differs from `before`, so that someone else's change of another field stays. */
function changeFeed(before: Feed, fields: Fields) {
  const changed = Object.entries(fields).filter(([key, to]) => to !== before[key as keyof Feed]);
  const edit = editorOf(route`feeds/${before.name}`, feeds, (answer: Feed, all) =>
    all.map((one) => (one.name === answer.name ? answer : one)),
  );
  return edit(() => Object.fromEntries(changed));
}

const kinds: Option<"url" | "topic">[] = [
  { value: "url", label: "A web address" },
  { value: "topic", label: "An MQTT topic" },
];

interface Props {
  /** The one to change. Without it, a new one is added. */
  feed?: Feed | undefined;
  onClose: () => void;
}

export function FeedDialog({ onClose, ...props }: Props) {
  const [feed] = useState(props.feed);
  const [typed, setTyped] = useState(feed?.name ?? "");
  const [kind, setKind] = useState<"url" | "topic">(feed?.topic ? "topic" : "url");
  const [address, setAddress] = useState(feed?.url ?? feed?.topic ?? "");
  const [pointer, setPointer] = useState(feed?.pointer ?? "");
  const [every, setEvery] = useState(feed?.every ?? 10);
  const [keepsHeaders, setKeepsHeaders] = useState(feed?.has_headers ?? false);
  const [headers, setHeaders] = useState("");
  const name = asSignalName(typed);
  const polls = kind === "url";
  const save = async () => {
    const fields = {
      [kind]: address.trim(),
      pointer: asPointer(pointer),
      ...(polls && { every }),
      ...(polls && !keepsHeaders && { headers: readHeaders(headers) }),
    };
    await (feed ? changeFeed(feed, fields) : addFeed(name, fields));
  };
  return (
    <FormDialog
      title={feed ? `The feed “${feed.name}”` : "Add a feed"}
      verb={feed ? "Save" : "Add"}
      disabled={!name}
      onSubmit={save}
      onClose={onClose}
    >
      {!feed && (
        <>
          <FormField label="Name" value={typed} onChange={setTyped} />
          <Segments label="It comes from" options={kinds} value={kind} onChange={setKind} />
        </>
      )}
      <FormField
        type={polls ? "url" : "text"}
        label={polls ? "Address" : "Topic"}
        value={address}
        onChange={setAddress}
      />
      <FormField optional label="Path to the value" value={pointer} onChange={setPointer} />
      <small class="hint">
        In the JSON {'{"rooms": [{"watts": 3200}]}'} the path is /rooms/0/watts.{" "}
        {polls ? "For Home Assistant it is /state." : "A bare value needs none."}
      </small>
      {polls && (
        <Setting label="Ask every">
          <NumberField
            label="Ask every"
            unit="s"
            range={{ min: 1, max: 86_400 }}
            value={every}
            onChange={setEvery}
          />
        </Setting>
      )}
      {feed?.has_headers && (
        <Setting label="Keep its headers" hint="They are dropped if the host changes.">
          <Switch label="Keep its headers" value={keepsHeaders} onChange={setKeepsHeaders} />
        </Setting>
      )}
      {polls && !keepsHeaders && (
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
