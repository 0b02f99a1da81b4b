import type { Quad, Value } from "../api/types";
import { fromHex, toHex } from "../controls/ColorControl";
import { fromDegrees, toDegrees } from "../controls/quaternion";
import { Button } from "../widgets/Button";
import { NumberField, Select, Switch } from "../widgets/fields";
import { valueAlong } from "./arithmetic";
import type { Spec } from "./target";

const mostStops = 64;

interface FieldProps {
  spec: Spec;
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

function StopNumber({ spec, label, value, onChange }: FieldProps & { value: number }) {
  const factor = spec.percent ? 100 : 1;
  const [min, max] = [spec.min, spec.max].map((end) =>
    typeof end === "number" ? end * factor : undefined,
  );
  return (
    <NumberField
      label={label}
      unit={spec.percent ? "%" : undefined}
      range={{ min, max, whole: spec.type === "int" }}
      value={value * factor}
      onChange={(to) => onChange(to / factor)}
    />
  );
}

function StopField({ spec, label, value, onChange }: FieldProps) {
  const field = { label, onChange };
  if (typeof value === "boolean") return <Switch {...field} value={value} />;
  if (typeof value === "number") return <StopNumber {...field} spec={spec} value={value} />;
  if (typeof value === "string")
    return <Select {...field} options={spec.options ?? []} value={value} />;
  if (spec.type === "color") {
    return (
      <input
        type="color"
        class="swatch"
        aria-label={label}
        value={toHex(value.slice(0, 3))}
        onInput={(event) => onChange(fromHex(event.currentTarget.value, value[3] ?? 1) ?? value)}
      />
    );
  }
  const turns = spec.type === "rotation";
  const numbers: number[] = turns ? toDegrees(value as Quad) : value;
  const names = spec.type === "rect" ? ["left", "top", "width", "height"] : ["X", "Y", "Z"];
  const set = (part: number, to: number) => {
    const next = numbers.map((number, at) => (at === part ? to : number));
    onChange(turns ? fromDegrees(next as [number, number, number]) : next);
  };
  return (
    <div class="row stop-numbers">
      {numbers.map((number, part) => (
        <div key={part}>
          <small class="hint">{names[part]}</small>
          <StopNumber
            spec={spec}
            label={`${label} ${names[part]}`}
            value={number}
            onChange={(to) => set(part, Number(to))}
          />
        </div>
      ))}
    </div>
  );
}

interface Props {
  spec: Spec;
  stops: Value[];
  onChange: (stops: Value[]) => void;
}

/** The values that a binding moves through, from the first to the last. */
export function Stops({ spec, stops, onChange }: Props) {
  const last = stops.length - 1;
  const labelOf = (at: number) => (at === 0 ? "From" : at === last ? "To" : `Stop ${at + 1}`);
  const ending = stops.slice(-2);
  const add = () =>
    onChange([...stops.slice(0, -1), valueAlong(spec, ending, 0.5), ...ending.slice(1)]);
  return (
    <div class="stack tight">
      {stops.map((stop, at) => (
        <div key={`${at}/${last}`} class="row">
          <span class="grow stop-name">{labelOf(at)}</span>
          {last > 1 && (
            <Button
              once
              icon="close"
              label={`Remove stop ${at + 1}`}
              onClick={() => onChange(stops.filter((_, other) => other !== at))}
            />
          )}
          <StopField
            spec={spec}
            label={labelOf(at)}
            value={stop}
            onChange={(value) => onChange(stops.map((one, other) => (other === at ? value : one)))}
          />
        </div>
      ))}
      <div class="row">
        <Button look="quiet" icon="add" disabled={stops.length >= mostStops} onClick={add}>
          Add a stop between
        </Button>
      </div>
    </div>
  );
}
