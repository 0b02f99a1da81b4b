import type { GuestControl, NumberParam, Pair, Param, PointParam } from "../api/types";
import { rangeOf } from "../controls/simple";
import { tidy } from "../text/format";
import { NumberField, Switch } from "../widgets/fields";
import { Setting } from "../widgets/Pane";
import type { Range } from "../widgets/scale";
import "./guests.css";

interface SpanProps {
  label: string;
  axis?: string;
  unit?: string;
  value: Pair;
  /** What each end may be. */
  ranges: [Partial<Range>, Partial<Range>];
  onChange: (value: Pair) => void;
}

function Span({ label, axis, unit, value: [from, to], ranges, onChange }: SpanProps) {
  return (
    <div class="limits row">
      {axis ? `${axis} from` : "From"}
      <NumberField
        label={`${label} from`}
        unit={unit}
        range={ranges[0]}
        value={from}
        onChange={(end) => onChange([end, to])}
      />
      to
      <NumberField
        label={`${label} to`}
        unit={unit}
        range={ranges[1]}
        value={to}
        onChange={(end) => onChange([from, end])}
      />
    </div>
  );
}

const usualZoom: Pair = [0.5, 2];

export function ZoomLimits({
  zoom,
  onChange,
}: {
  zoom: Pair | null;
  onChange: (to: Pair | null) => void;
}) {
  return (
    <>
      <Setting label="Limit the zoom" hint="The scene's size, against yours.">
        <Switch
          label="Limit the zoom"
          value={zoom !== null}
          onChange={(on) => onChange(on ? usualZoom : null)}
        />
      </Setting>
      {zoom && (
        <Span
          label="Zoom"
          unit="%"
          value={[tidy(zoom[0] * 100), tidy(zoom[1] * 100)]}
          ranges={[
            { min: 1, max: 100 },
            { min: 100, max: 10_000 },
          ]}
          onChange={([from, to]) => onChange([from / 100, to / 100])}
        />
      )}
    </>
  );
}

interface Props<P> {
  param: P;
  control: GuestControl;
  onChange: (limits: Pick<GuestControl, "min" | "max">) => void;
}

/** Each end stays within the parameter's own range, and on its side of the other. */
const endsWithin = (own: Partial<Range>, [from, to]: Pair): SpanProps["ranges"] => [
  { ...own, max: to },
  { ...own, min: from },
];

function NumberLimits({ param, control, onChange }: Props<NumberParam>) {
  const { min, max, whole } = rangeOf(param);
  const value = [control.min ?? min, control.max ?? max] as Pair;
  return (
    <Span
      label={param.label}
      value={value}
      ranges={endsWithin({ min: param.min, max: param.max, whole }, value)}
      onChange={([from, to]) => onChange({ min: from, max: to })}
    />
  );
}

function PointLimits({ param, control, onChange }: Props<PointParam>) {
  const min = (control.min ?? param.min ?? [0, 0]) as Pair;
  const max = (control.max ?? param.max ?? [1, 1]) as Pair;
  const spans = ([0, 1] as const).map((axis) => {
    const value: Pair = [min[axis], max[axis]];
    const moved = (old: Pair, end: number): Pair => (axis === 0 ? [end, old[1]] : [old[0], end]);
    return (
      <Span
        key={axis}
        label={`${param.label} ${"XY"[axis]}`}
        axis={"XY"[axis]}
        value={value}
        ranges={endsWithin({ min: param.min?.[axis], max: param.max?.[axis] }, value)}
        onChange={([from, to]) => onChange({ min: moved(min, from), max: moved(max, to) })}
      />
    );
  });
  return <>{spans}</>;
}

/** How far guests may move an open control. Only numbers and points have limits. */
export function ControlLimits({ param, ...rest }: Props<Param>) {
  if (param.type === "point") return <PointLimits param={param} {...rest} />;
  const isNumber = param.type === "float" || param.type === "int" || param.type === "rate";
  return isNumber ? <NumberLimits param={param} {...rest} /> : null;
}
