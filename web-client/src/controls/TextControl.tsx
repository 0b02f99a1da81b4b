import { useEffect, useState } from "preact/hooks";
import type { ImageParam, TextParam } from "../api/types";
import { textEffect } from "../media/effects";
import { setParam } from "../state/changes";
import { access } from "../state/server";
import { Button } from "../widgets/Button";
import { clamp } from "../widgets/scale";
import { Control, type ControlProps, useParamEdit } from "./Control";

const mostRows = 8;
const clock = "{clock:%H:%M}";

/** Takes effect on Enter or on leaving. A refused text stays in the field, to be put right. */
export function TextControl(props: ControlProps<TextParam | ImageParam>) {
  const edit = useParamEdit(props);
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState<string | null>(null);
  const text = typed ?? refused ?? edit.value;
  useEffect(() => setRefused(null), [props.actual]);

  const expect: typeof edit.expect = (value, request) => {
    setTyped(null);
    setRefused(null);
    edit.expect(value, request);
  };

  const commit = () => {
    if (typed === null) return;
    const request = setParam(props.layer, props.param.id, typed);
    request.catch(() => setRefused(typed));
    expect(typed, request);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") expect(props.actual, Promise.resolve());
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    commit();
  };

  // A guest's text expands no placeholder.
  const takesClock =
    props.effect === textEffect && props.param.id === "text" && access.value?.role === "owner";
  const addClock = takesClock && (
    <Button
      once
      icon="schedule"
      label="Add the time"
      onClick={() => edit.set(`${text} ${clock}`.trim())}
    />
  );

  return (
    <Control
      of={props}
      field={addClock}
      edit={{ ...edit, expect, error: refused === null ? null : edit.error }}
    >
      <textarea
        class="field"
        aria-label={props.param.label}
        aria-invalid={refused !== null}
        placeholder={props.param.description}
        rows={clamp(text.split("\n").length, 1, mostRows)}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
    </Control>
  );
}
