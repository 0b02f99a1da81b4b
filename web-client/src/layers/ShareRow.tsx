import { FollowButton } from "../follow/FollowButton";
import { Following } from "../follow/Following";
import { LiveMark } from "../follow/LiveMark";
import type { Target } from "../follow/target";
import type { Edit } from "../state/edit";
import { tidy } from "../text/format";
import { NumberField } from "../widgets/fields";
import { Slider } from "../widgets/Slider";
import "./share.css";

const range = { min: 0, max: 1 };

interface Props {
  label: string;
  edit: Pick<Edit<number>, "value" | "set" | "hold">;
  /** If it can follow a signal. */
  target?: Target;
}

/** A value from 0 to 1, shown in percent. */
export function ShareRow({ label, edit, target }: Props) {
  const slider = <Slider label={label} range={range} edit={edit} />;
  return (
    <>
      <div class="share-row row">
        <span class="dim fixed">{label}</span>
        {target ? (
          <LiveMark target={target} range={range}>
            {slider}
          </LiveMark>
        ) : (
          slider
        )}
        <NumberField
          label={`${label} value`}
          unit="%"
          range={{ min: 0, max: 100 }}
          value={tidy(edit.value * 100)}
          onChange={(percent) => edit.set(percent / 100)}
        />
        {target && <FollowButton target={target} />}
      </div>
      {target && <Following target={target} />}
    </>
  );
}
