import type { ComponentChildren } from "preact";
import type { Param } from "../api/types";
import { FollowButton } from "../follow/FollowButton";
import { Following } from "../follow/Following";
import { paramTarget } from "../follow/target";
import { useCellPart } from "../state/cell";
import { setParam } from "../state/changes";
import { type Edit, useEdit } from "../state/edit";
import { reportOn, reports } from "../state/reports";
import { clockTime } from "../text/format";
import { Button } from "../widgets/Button";
import { Notice } from "../widgets/Notice";
import "./control.css";

export interface ControlProps<P extends Param> {
  param: P;
  layer: string;
  effect: string;
  actual: P["default"];
}

export const useParamEdit = <P extends Param>({ param, layer, actual }: ControlProps<P>) =>
  useEdit<P["default"]>(actual, (value) => setParam(layer, param.id, value));

interface Props<P extends Param> {
  of: ControlProps<P>;
  edit: Edit<P["default"]>;
  /** Goes beside the label; `children` go under it. */
  field?: ComponentChildren;
  children?: ComponentChildren;
}

/** What every parameter has: a label, a reset, and a place for what is wrong with its value. */
export function Control<P extends Param>({ of, edit, field, children }: Props<P>) {
  const { param, layer, effect } = of;
  const report = useCellPart(reports, (all) => reportOn(all, effect, param.id, edit.value));
  const changed = JSON.stringify(edit.value) !== JSON.stringify(param.default);
  return (
    <div class="control" role="group" aria-label={param.label} data-changed={changed}>
      <div class="row">
        <span class="control-label grow clip" title={param.description || param.label}>
          {param.label}
        </span>
        {field}
        <FollowButton target={paramTarget(of)} />
        <Button
          icon="reset"
          label={`Reset ${param.label}`}
          onClick={() => edit.expect(param.default, setParam(layer, param.id, null))}
        />
      </div>
      {children}
      <Following target={paramTarget(of)} />
      {edit.error && <Notice tone="error">{edit.error}</Notice>}
      {report && (
        <Notice tone="warning">
          {report.message} <span class="dim">{clockTime(report.time)}</span>
        </Notice>
      )}
    </div>
  );
}
