import type { Quad, RotationParam } from "../api/types";
import { Control, type ControlProps, useParamEdit } from "./Control";
import { Pad } from "./Pad";
import { fromDegrees, multiply, toDegrees, turnAbout, turned, type Vector } from "./quaternion";

const pixelsPerRadian = 60;
const halfWidth = 22;
const faceColors = ["#d98a7e", "#8fc79a", "#f0b35c"];

/** The faces of a cube that can be seen once it is turned. */
function Cube({ turn }: { turn: Quad }) {
  const faces = [0, 1, 2].flatMap((axis) =>
    [1, -1].map((side) => {
      const on = (u: number, v: number) =>
        turned(turn, [0, 1, 2].map((at) => [side, u, v][(at - axis + 3) % 3]) as Vector);
      return { axis, facing: on(0, 0)[2], corners: [on(1, 1), on(1, -1), on(-1, -1), on(-1, 1)] };
    }),
  );
  return (
    <svg x="50%" y="50%" overflow="visible">
      {faces
        .filter(({ facing }) => facing > 1e-6)
        .map(({ axis, facing, corners }) => (
          <polygon
            key={axis}
            points={corners.map(([x, y]) => `${x * halfWidth},${-y * halfWidth}`).join(" ")}
            fill={faceColors[axis]}
            fill-opacity={0.15 + 0.5 * facing}
            stroke="var(--text)"
            stroke-opacity="0.5"
            stroke-linejoin="round"
          />
        ))}
    </svg>
  );
}

export function RotationControl(props: ControlProps<RotationParam>) {
  const edit = useParamEdit(props);
  const grab = (press: PointerEvent) => {
    let [turn, last] = [edit.value, press];
    return (move: PointerEvent) => {
      const right = (move.clientX - last.clientX) / pixelsPerRadian;
      const down = (move.clientY - last.clientY) / pixelsPerRadian;
      [turn, last] = [multiply(turnAbout([down, right, 0]), turn), move];
      edit.set(turn);
    };
  };
  return (
    <Control of={props} edit={edit}>
      <Pad
        label={props.param.label}
        numbers={toDegrees(edit.value)}
        unit="°"
        onNumbers={(degrees) => edit.set(fromDegrees(degrees as Vector))}
        onHold={edit.hold}
        onGrab={grab}
      >
        <Cube turn={edit.value} />
      </Pad>
    </Control>
  );
}
