import { route, send } from "../api/request";
import { FormDialog } from "../widgets/Dialog";
import { type MediaItem, mediaTitle } from "./items";

export const canDelete = ({ image, source }: MediaItem) =>
  image ? !image.builtin : source?.found === false;

export function DeleteDialog({ item, onClose }: { item: MediaItem; onClose: () => void }) {
  const { name, image, source } = item;
  return (
    <FormDialog
      title={`Delete this ${image?.kind ?? "stream"}?`}
      verb="Delete"
      danger
      onSubmit={() =>
        send("DELETE", source ? route`sources/${source.name}` : route`images/${name}`)
      }
      onClose={onClose}
    >
      <p>“{mediaTitle(name)}” is removed from the server for good.</p>
    </FormDialog>
  );
}
