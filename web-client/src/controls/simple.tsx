import type { BoolParam, ChoiceParam, NumberParam, TriggerParam } from "../api/types";
import { FollowButton } from "../follow/FollowButton";
import { Following } from "../follow/Following";
import { LiveMark } from "../follow/LiveMark";
import { paramTarget } from "../follow/target";
import { fireTrigger } from "../state/changes";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";
import { NumberField, Segments, Select, Switch } from "../widgets/fields";
import type { Range } from "../widgets/scale";
import { Slider } from "../widgets/Slider";
import { Control, type ControlProps, useParamEdit } from "./Control";

const shortUnits: Record<string, string> = { degrees: "°", pixels: "px", seconds: "s" };

/** A number without limits gets a slider round its default; typing reaches the rest. */
export function rangeOf(param: NumberParam): Range {
  const whole = param.type === "int";
  const reach = Math.max(whole ? 10 : 1, 2 * Math.abs(param.default));
  const min = param.min ?? (param.default < 0 ? -reach : 0);
  return { min, max: param.max ?? reach, step: param.step, whole };
}

export function NumberControl(props: ControlProps<NumberParam>) {
  const { label, unit, role, min, max, type } = props.param;
  const edit = useParamEdit(props);
  const field = (
    <NumberField
      label={`${label} value`}
      unit={unit && (shortUnits[unit] ?? unit)}
      range={{ min, max, whole: type === "int" }}
      value={edit.value}
      onChange={edit.set}
    />
  );
  return (
    <Control of={props} edit={edit} field={field}>
      {role === "selection" ? (
        <small class="hint">Click an object in the picture.</small>
      ) : (
        <LiveMark target={paramTarget(props)} range={rangeOf(props.param)}>
          <Slider label={label} range={rangeOf(props.param)} edit={edit} />
        </LiveMark>
      )}
    </Control>
  );
}

export function BoolControl(props: ControlProps<BoolParam>) {
  const edit = useParamEdit(props);
  const field = <Switch label={props.param.label} value={edit.value} onChange={edit.set} />;
  return <Control of={props} edit={edit} field={field} />;
}

export function ChoiceControl(props: ControlProps<ChoiceParam>) {
  const { label, options } = props.param;
  const edit = useParamEdit(props);
  const choice = { label, options, value: edit.value, onChange: edit.set };
  const fitsOneRow = options.reduce((width, option) => width + option.label.length + 3, 0) <= 40;
  return fitsOneRow ? (
    <Control of={props} edit={edit}>
      <Segments {...choice} />
    </Control>
  ) : (
    <Control of={props} edit={edit} field={<Select {...choice} />} />
  );
}

export function TriggerControl(props: ControlProps<TriggerParam>) {
  const { param, layer } = props;
  return (
    <div>
      <div class="row trigger-row">
        <Button onClick={() => attempt(fireTrigger(layer, param.id))}>{param.label}</Button>
        <FollowButton target={paramTarget(props)} />
      </div>
      <Following target={paramTarget(props)} />
    </div>
  );
}
