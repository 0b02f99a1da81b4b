import { useCellPart } from "../state/cell";
import { status } from "../state/server";
import { Notice } from "../widgets/Notice";
import { fleet } from "./state";
import { followingWords } from "./words";

/** Over all of a follower's panel, most of whose controls can only be refused. */
export function FollowingNotice() {
  const following = useCellPart(status, (now) => now?.following);
  const address = useCellPart(
    fleet,
    (now) => now?.displays.find(({ name }) => name === following?.name)?.address,
  );
  if (!following) return null;
  return (
    <Notice tone="warning">
      {followingWords(following)}. Change the show on{" "}
      {address ? (
        <a class="display-link" href={address} target="_blank" rel="noreferrer">
          {following.name}
        </a>
      ) : (
        following.name
      )}
      .
    </Notice>
  );
}
