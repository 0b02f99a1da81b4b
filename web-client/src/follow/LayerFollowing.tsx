import type { Layer } from "../api/types";
import { FollowButton } from "./FollowButton";
import { Following } from "./Following";
import { propertyTarget } from "./target";

/** Those of a layer's properties whose controls have no room for a follow button. */
const others = ["enabled", "blend", "rect", "angle"] as const;

export function LayerFollowing({ layer, current }: { layer: Layer; current: boolean }) {
  const targets = others.map((id) => propertyTarget(layer, id));
  return (
    <>
      {current && (
        <div class="row layer-following">
          {targets.map((target) => (
            <FollowButton key={target.spec.id} named target={target} />
          ))}
        </div>
      )}
      {targets.map((target) => (
        <Following key={target.spec.id} named target={target} />
      ))}
    </>
  );
}
