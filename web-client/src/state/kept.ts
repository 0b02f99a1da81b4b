import { useState } from "preact/hooks";
import { recall, remember } from "../api/storage";

/** A text that outlives its view and a reload of the tab. Without a `name` it is plain state. */
export function useKeptText<Text extends string>(name: string | undefined, initial: Text) {
  const [text, setText] = useState(
    () => (name && (recall(name, "sessionStorage") as Text)) || initial,
  );
  const keep = (next: Text) => {
    if (name) remember(name, next, "sessionStorage");
    setText(next);
  };
  return [text, keep] as const;
}
