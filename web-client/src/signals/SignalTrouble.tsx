import { useCellPart } from "../state/cell";
import { Notice } from "../widgets/Notice";
import { isSound } from "./names";
import { NoSound } from "./NoSound";
import { feeds, signals } from "./state";

const isWords = (value: unknown) =>
  typeof value === "string" && (value.trim() === "" || !Number.isFinite(Number(value)));

/** Why a signal brings nothing, for as long as that is so. */
export function SignalTrouble({ name, needsNumber }: { name: string; needsNumber?: boolean }) {
  const failure = useCellPart(feeds, (all) => all.find((feed) => feed.name === name)?.error);
  const trouble = useCellPart(signals, (all) => {
    const value = all.get(name)?.value;
    if (value === undefined) return `“${name}” has no value yet.`;
    return needsNumber && isWords(value) && `“${name}” is the text “${value}”, not a number.`;
  });
  if (isSound(name)) return <NoSound />;
  if (failure) return <Notice tone="warning">{`The feed “${name}” fails: ${failure}`}</Notice>;
  return trouble ? <Notice tone="warning">{trouble}</Notice> : null;
}
