import type { TextParam } from "../api/types";
import { Control, type ControlProps, useParamEdit } from "../controls/Control";
import { SignalChoice } from "./SignalChoice";
import { SignalTrouble } from "./SignalTrouble";

/** For a text whose id is `signal`, as a chart has. */
export function SignalControl(props: ControlProps<TextParam>) {
  const edit = useParamEdit(props);
  return (
    <Control of={props} edit={edit}>
      <SignalChoice label={props.param.label} value={edit.value} onChange={edit.set} />
      {edit.value && <SignalTrouble name={edit.value} />}
    </Control>
  );
}
