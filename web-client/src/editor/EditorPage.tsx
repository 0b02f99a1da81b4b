import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Effect } from "../api/types";
import { ParamGroups } from "../controls/ParamGroups";
import { EffectNotes } from "../gallery/EffectNotes";
import { Preview } from "../preview/Preview";
import { Transport } from "../preview/Transport";
import { useCell, useCellPart } from "../state/cell";
import { canShow, useEffectInfo, useParams } from "../state/effects";
import { aspectOf, show, status } from "../state/server";
import { wide } from "../state/view";
import { Button } from "../widgets/Button";
import { Empty } from "../widgets/Notice";
import { EffectThumbnail } from "../widgets/Thumbnail";
import { CodePane } from "./CodePane";
import { DeleteDialog, LeaveDialog } from "./dialogs";
import type { Draft } from "./draft";
import type { Problem } from "./files";
import { layerShowing, putOnScreen } from "./screen";

function Inputs({ effect }: { effect: Effect }) {
  const layer = useCellPart(show, (now) => layerShowing(now, effect));
  const params = useParams(effect.id);
  if (!canShow(effect)) return <Empty icon="warning">It will run once it is mended.</Empty>;
  if (effect.kind === "transition") return <EffectThumbnail id={effect.id} />;
  if (!layer) {
    return (
      <Button icon="play" onClick={() => putOnScreen(effect)}>
        Put it on the screen
      </Button>
    );
  }
  if (params?.length === 0) return <Empty icon="controls">Its inputs will be controls here.</Empty>;
  return params && <ParamGroups key={layer.id} params={params} layer={layer} />;
}

/** Once only, and as soon as it can run, so that the editor never fights over the screen. */
function useFirstShowing(effect: Effect | null) {
  const done = useRef(false);
  useEffect(() => {
    if (done.current || !effect || !canShow(effect)) return;
    done.current = true;
    if (!layerShowing(show.value, effect)) putOnScreen(effect);
  }, [effect]);
}

function useLeaveWarning(draft: Draft) {
  useEffect(() => {
    const askFirst = (event: Event) => draft.unsaved && event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [draft]);
}

interface Props {
  draft: Draft;
  onExport: (text: string) => void;
  onClose: () => void;
}

export function EditorPage({ draft, onExport, onClose }: Props) {
  const state = useCell(draft.state);
  const listed = useEffectInfo(state.effect?.id ?? "");
  const roomy = useCell(wide);
  const aspect = useCellPart(status, aspectOf);
  const [steering, setSteering] = useState(false);
  const [asking, setAsking] = useState<"leave" | "delete" | null>(null);
  useFirstShowing(state.effect);
  useLeaveWarning(draft);

  // What passed its trial may still fail on the display, as when it is too slow at full size.
  const fault = listed && !canShow(listed) && state.problems.length === 0 ? listed.error : null;
  const problems = useMemo<Problem[]>(
    () => (fault ? [{ line: null, message: fault }] : state.problems),
    [fault, state.problems],
  );
  const settled = !state.saving || state.refusal !== null;
  const safe = !state.saving && !draft.unsaved && (problems.length === 0 || !draft.lastGood);
  useEffect(() => (asking === "leave" && safe ? onClose() : undefined), [asking, safe]);

  const progress =
    state.saving && !state.refusal ? "Saving…" : draft.unsaved ? "Not saved" : "Saved";
  return (
    <main
      class={`editor ${roomy ? "beside" : "stacked"}`}
      data-steering={steering}
      style={{ "--aspect": aspect }}
    >
      <header class="row">
        <h2 class="clip">{draft.file}</h2>
        <span class="dim grow clip progress-word">{progress}</span>
        {!roomy && (
          <Button
            icon="controls"
            label="Controls"
            pressed={steering}
            onClick={() => setSteering(!steering)}
          />
        )}
        <Button icon="delete" label="Delete" onClick={() => setAsking("delete")} />
        <Button look="primary" onClick={() => setAsking("leave")}>
          Done
        </Button>
      </header>
      <div class="stage">
        <Preview interactive />
        {(roomy || steering) && <Transport>{null}</Transport>}
      </div>
      <CodePane draft={draft} problems={problems} onExport={onExport} />
      <section class="inputs stack" aria-label="Controls">
        {listed && <EffectNotes effect={listed} />}
        {listed && <Inputs effect={listed} />}
      </section>
      {asking === "leave" && settled && !safe && (
        <LeaveDialog draft={draft} onLeave={onClose} onClose={() => setAsking(null)} />
      )}
      {asking === "delete" && (
        <DeleteDialog draft={draft} onDeleted={onClose} onClose={() => setAsking(null)} />
      )}
    </main>
  );
}
