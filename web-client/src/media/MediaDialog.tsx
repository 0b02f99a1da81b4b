import { useState } from "preact/hooks";
import type { Source } from "../api/types";
import { useAction } from "../state/action";
import { say } from "../state/toasts";
import { fileSize } from "../text/format";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Notice } from "../widgets/Notice";
import { ImageThumbnail } from "../widgets/Thumbnail";
import { addMediaToPlaylist } from "./actions";
import { canDelete, DeleteDialog } from "./DeleteDialog";
import { isFlat, lengthOf, type MediaItem, mediaTitle, warningFor } from "./items";
import { ShowButtons } from "./ShowButtons";
import { StreamDialog } from "./StreamDialog";

const states: Record<Source["state"], string> = {
  idle: "Connects when it is shown",
  live: "Live",
  offline: "Offline, and being tried again",
};

function factsOf({ image, source }: MediaItem): string {
  const facts = image
    ? [`${image.width} × ${image.height}`, lengthOf(image), !image.builtin && fileSize(image.bytes)]
    : [source?.uri, source && states[source.state]];
  return facts.filter(Boolean).join(" · ");
}

async function enqueue(item: MediaItem) {
  await addMediaToPlaylist(item);
  say("done", `Added “${mediaTitle(item.name)}” to the playlist.`);
}

/** All that can be done with a picture, a video or a live source. */
export function MediaDialog({ item, onClose }: { item: MediaItem; onClose: () => void }) {
  const { name, image, source } = item;
  const [step, setStep] = useState<"edit" | "delete" | null>(null);
  const { run, busy, error } = useAction();
  if (step === "delete") return <DeleteDialog item={item} onClose={onClose} />;
  if (step === "edit") return <StreamDialog source={source} onClose={onClose} />;
  const perform = (work: (item: MediaItem) => Promise<unknown>) =>
    run(() => work(item).then(onClose));
  const warning = warningFor(item, "image");
  const problem = error ?? image?.error ?? source?.error;
  return (
    <Dialog title={mediaTitle(name)} onClose={onClose}>
      {image && <ImageThumbnail name={name} />}
      <p class="dim">{factsOf(item)}</p>
      {warning && <Notice tone="warning">{warning}</Notice>}
      {problem && <Notice tone="error">{problem}</Notice>}
      {!isFlat(item) && !image?.error && (
        <p>This is an environment. Choose it in the controls of an effect that has one.</p>
      )}
      <div class="button-grid">
        {isFlat(item) && (
          <>
            <ShowButtons busy={busy} perform={perform} />
            <Button icon="playlist" disabled={busy} onClick={() => perform(enqueue)}>
              Add to playlist
            </Button>
          </>
        )}
        {source?.found === false && <Button onClick={() => setStep("edit")}>Change address</Button>}
        {canDelete(item) && (
          <Button look="danger" onClick={() => setStep("delete")}>
            Delete
          </Button>
        )}
      </div>
    </Dialog>
  );
}
