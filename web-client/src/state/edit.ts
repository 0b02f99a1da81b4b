import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../api/request";
import { useCellPart } from "./cell";
import { connection } from "./connection";

export interface Edit<T> {
  value: T;
  /** Why the last change was refused. */
  error: string | null;
  set: (value: T) => void;
  /** Shows `value` while some other request brings it about. */
  expect: (value: T, request: Promise<unknown>) => void;
  /** While held by a finger, the value does not follow other panels. */
  hold: (held: boolean) => void;
}

/** Shows the user's value from the moment it is set until the server has answered. */
export function useEdit<T>(actual: T, write: (value: T) => Promise<unknown>): Edit<T> {
  const [draft, setDraft] = useState<{ value: T } | null>(null);
  const [error, setError] = useState<string | null>(null);
  const state = useRef({ held: false, awaited: null as Promise<unknown> | null }).current;
  const value = draft ? draft.value : actual;

  // A refusal is old news once the value has moved on, or the connection is back.
  const live = useCellPart(connection, (now) => now.state === "live");
  useLayoutEffect(() => setError(null), [JSON.stringify(actual), live]);

  const expect = (next: T, request: Promise<unknown>) => {
    setDraft({ value: next });
    state.awaited = request;
    const settle = (reason: string | null) => {
      if (state.awaited !== request) return;
      state.awaited = null;
      setError(reason);
      if (!state.held) setDraft(null);
    };
    request.then(
      () => settle(null),
      (refusal: unknown) => settle(reasonOf(refusal)),
    );
  };

  const hold = (held: boolean) => {
    state.held = held;
    if (!state.awaited) setDraft(held ? { value } : null);
  };

  return { value, error, set: (next) => expect(next, write(next)), expect, hold };
}
