import type { LogEntry } from "../api/types";
import { Cell, useCell, useCellPart } from "../state/cell";
import { log } from "../state/server";
import { capitalised } from "../text/format";
import { Notice } from "../widgets/Notice";
import { SoundInput } from "./SoundInput";
import { audio, signals } from "./state";

/** Nothing while Vitrine hears something. Otherwise why not, and the choice of an input. */
export function NoSound() {
  const settings = useCell(audio);
  const heard = useCellPart(signals, (all) => all.has("audio.level"));
  const failure = settings?.input && settings.error;
  if (!settings || (settings.input && heard && !failure)) return null;
  return (
    <Notice tone="warning">
      <div class="stack tight">
        {failure ? `${capitalised(failure)}.` : "This needs sound, and there is none."}
        <SoundInput />
      </div>
    </Notice>
  );
}

const asksForSound = ({ level, message }: LogEntry) =>
  level === "warning" && message.startsWith("there is no sound");

/** The effects that have said in the log that they need sound. */
const listeners = new Cell(new Set<string>());
log.watch(() => {
  const asking = log.value.filter(asksForSound).map(({ source }) => source);
  listeners.set(new Set([...listeners.value, ...asking]));
});

/** An input that fails is told beside any effect, since one that has had sound has not asked. */
export function EffectSound({ effect }: { effect: string }) {
  const listens = useCellPart(listeners, (all) => all.has(effect));
  const failing = useCellPart(audio, (now) => Boolean(now?.input && now.error));
  return listens || failing ? <NoSound /> : null;
}
