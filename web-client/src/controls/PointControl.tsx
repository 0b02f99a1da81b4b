import type { Pair, PointParam } from "../api/types";
import { placeOf } from "../preview/gestures";
import { scaleOf } from "../widgets/scale";
import { Control, type ControlProps, useParamEdit } from "./Control";
import { Pad } from "./Pad";

export function PointControl(props: ControlProps<PointParam>) {
  const { label, role, min = [0, 0], max = [1, 1] } = props.param;
  const edit = useParamEdit(props);
  const onPicture = role === "pointer";
  const across = scaleOf({ min: min[0], max: max[0] });
  const along = scaleOf({ min: min[1], max: max[1] });
  // A place on the picture counts from the top; any other point has y upwards, as shaders do.
  const flip = (share: number) => (onPicture ? share : 1 - share);

  const follow = (event: PointerEvent) => {
    const { x, y } = placeOf(event);
    edit.set([across.atShare(x), along.atShare(flip(y))]);
  };
  const grab = (press: PointerEvent) => {
    follow(press);
    return follow;
  };

  const x = `${across.shareOf(edit.value[0]) * 100}%`;
  const y = `${flip(along.shareOf(edit.value[1])) * 100}%`;
  return (
    <Control of={props} edit={edit}>
      <Pad
        label={label}
        numbers={edit.value}
        ranges={[0, 1].map((axis) => ({
          min: props.param.min?.[axis],
          max: props.param.max?.[axis],
        }))}
        onNumbers={(numbers) => edit.set(numbers as Pair)}
        onHold={edit.hold}
        onGrab={onPicture || props.param.min ? grab : undefined}
      >
        <line x1={x} x2={x} y2="100%" stroke="var(--track)" />
        <line y1={y} y2={y} x2="100%" stroke="var(--track)" />
        <circle cx={x} cy={y} r="6" fill="var(--accent)" />
      </Pad>
    </Control>
  );
}
