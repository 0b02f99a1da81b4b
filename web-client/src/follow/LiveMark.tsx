import type { ComponentChildren } from "preact";
import type { Binding } from "../api/signals";
import { type Range, scaleOf } from "../widgets/scale";
import { useBinding, useLiveValue } from "./live";
import type { Target } from "./target";

interface Props {
  target: Target;
  range: Range;
}

function Mark({ target, range, binding }: Props & { binding: Binding }) {
  const value = useLiveValue(target, binding);
  if (typeof value !== "number") return null;
  return <span class="live-mark" style={{ "--at": scaleOf(range).shareOf(value) }} />;
}

/** Goes round a slider, and marks on it the value that a binding gives. */
export function LiveMark({ children, ...props }: Props & { children: ComponentChildren }) {
  const binding = useBinding(props.target);
  return (
    <div class="live-track">
      {children}
      {binding && <Mark {...props} binding={binding} />}
    </div>
  );
}
