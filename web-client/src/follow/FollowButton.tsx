import { midi } from "../signals/state";
import { Cell, useCellPart } from "../state/cell";
import { access } from "../state/server";
import { Icon } from "../widgets/Icon";
import "./follow.css";
import { useBinding } from "./live";
import { addressOf, canFollow, type Target } from "./target";

/** What the follow dialog is open for. */
export const followDialogFor = new Cell<Target | null>(null);

/** Lit while the target follows something, or a MIDI control moves it. */
export function FollowButton({ target, named }: { target: Target; named?: boolean }) {
  const binding = useBinding(target);
  const address = `/layers/${target.layer}/${addressOf(target)}/`;
  const mapped = useCellPart(midi, (now) =>
    now?.map.some((one) => `${one.address}/`.startsWith(address)),
  );
  if (access.value?.role !== "owner" || !canFollow(target.spec)) return null;
  const label = `Make ${target.spec.label} follow`;
  return (
    <button
      type="button"
      class="follow-button"
      title={`${label} a signal, a wave or MIDI`}
      aria-label={label}
      aria-haspopup="dialog"
      data-lit={Boolean(binding ?? mapped)}
      onClick={() => followDialogFor.set(target)}
    >
      <Icon name={mapped && !binding ? "midi" : "follow"} />
      {named && target.spec.label}
    </button>
  );
}
