import { show } from "../state/server";
import { Button } from "../widgets/Button";
import { Dialog, FormDialog } from "../widgets/Dialog";
import type { Draft } from "./draft";
import { deleteShader } from "./files";
import { layerShowing } from "./screen";

interface Props {
  draft: Draft;
  onClose: () => void;
}

export function LeaveDialog({ draft, onLeave, onClose }: Props & { onLeave: () => void }) {
  const { lastGood, unsaved } = draft;
  return (
    <Dialog
      title={unsaved ? "Your changes are not saved" : "The shader is broken"}
      onClose={onClose}
    >
      <p>
        {unsaved
          ? "They are lost if you leave now."
          : "Its last good version is running, but only until the server is started again."}
      </p>
      <footer class="row leave-choices">
        <Button look="quiet" onClick={onClose}>
          Go on editing
        </Button>
        {!unsaved && lastGood !== null && (
          <Button onClick={() => draft.change(lastGood)}>Go back to what worked</Button>
        )}
        <Button look="danger" onClick={onLeave}>
          {unsaved ? "Leave" : "Leave it broken"}
        </Button>
      </footer>
    </Dialog>
  );
}

export function DeleteDialog({ draft, onDeleted, onClose }: Props & { onDeleted: () => void }) {
  const shown = layerShowing(show.value, draft.state.value.effect);
  return (
    <FormDialog
      title={`Delete ${draft.file}?`}
      verb="Delete"
      danger
      onSubmit={() => deleteShader(draft.file, draft.etag).then(onDeleted)}
      onClose={onClose}
    >
      <p>
        {shown && "It is on the screen. "}Layers and presets that use it will show another effect in
        its place. This cannot be undone.
      </p>
    </FormDialog>
  );
}
