import { useState } from "preact/hooks";
import { isFlat, itemOf, lengthOf, type MediaItem, warningFor } from "../media/items";
import { ShowButtons } from "../media/ShowButtons";
import { SlideShowDialog } from "../media/SlideShowDialog";
import { useAction } from "../state/action";
import { useCell } from "../state/cell";
import { counted } from "../text/format";
import { Button } from "../widgets/Button";
import { Notice } from "../widgets/Notice";
import { ImageThumbnail } from "../widgets/Thumbnail";
import { type Batch, batches, closeBatch } from "./batches";
import "./uploads.css";
import { UploadState } from "./UploadState";

function Summary({ batch: { images, progress, refusals } }: { batch: Batch }) {
  const [first] = images;
  if (progress) return <UploadState progress={progress} error={null} />;
  if (!first) return <strong>{refusals.length > 0 ? "Not imported" : "Imported"}</strong>;
  const alone = images.length === 1;
  return (
    <div class="card-main">
      <ImageThumbnail name={first.name} />
      <span class="grow">
        <strong class="clip">{alone ? first.name : counted(images.length, "file")}</strong>
        <small class="hint clip">
          {[alone && lengthOf(first), "Now in Media"].filter(Boolean).join(" · ")}
        </small>
      </span>
    </div>
  );
}

/** What the new files can be used for at once. */
function Offer({ items, onDone }: { items: MediaItem[]; onDone: () => void }) {
  const { run, busy, error } = useAction();
  const [asking, setAsking] = useState(false);
  const [first, second] = items;
  if (!first) return null;
  const warning = !second && warningFor(first, "image");
  return (
    <>
      {warning && <Notice tone="warning">{warning}</Notice>}
      {error && <Notice tone="error">{error}</Notice>}
      <div class="button-grid">
        {second ? (
          <Button icon="play" look="primary" onClick={() => setAsking(true)}>
            Slide show
          </Button>
        ) : (
          <ShowButtons busy={busy} perform={(work) => run(() => work(first).then(onDone))} />
        )}
      </div>
      {asking && (
        <SlideShowDialog items={items} onStarted={onDone} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

function BatchCard({ batch }: { batch: Batch }) {
  const { progress, images, warnings, refusals } = batch;
  const close = () => closeBatch(batch);
  const notice = (tone: "warning" | "error", lines: string[]) =>
    lines.length > 0 && (
      <Notice tone={tone}>
        <div class="stack tight">
          {" "}
          {lines.map((line, at) => (
            <p key={at}>{line}</p>
          ))}
        </div>
      </Notice>
    );
  return (
    <div class="batch stack tight">
      <div class="row">
        <div class="grow">
          <Summary batch={batch} />
        </div>
        <Button icon="close" label={progress ? "Stop uploading" : "Dismiss"} onClick={close} />
      </div>
      {notice("error", refusals)}
      {notice("warning", warnings)}
      {!progress && <Offer items={images.map(itemOf).filter(isFlat)} onDone={close} />}
    </div>
  );
}

/** Stays in sight in every view, and takes no focus: an upload may end an hour after it began. */
export function Uploads() {
  const all = useCell(batches);
  if (all.length === 0) return null;
  return (
    <section class="uploads stack tight" aria-label="Uploads">
      {all.map((batch) => (
        <BatchCard key={batch.id} batch={batch} />
      ))}
    </section>
  );
}
