import { useState } from "preact/hooks";
import { Library } from "../gallery/Library";
import { pictureOf } from "../layers/title";
import { useCellPart } from "../state/cell";
import { useKeptText } from "../state/kept";
import { show } from "../state/server";
import { attempt } from "../state/toasts";
import { search } from "../text/search";
import { uploadFiles } from "../uploads/batches";
import { Button, FileButton } from "../widgets/Button";
import { SearchField } from "../widgets/fields";
import { Empty } from "../widgets/Notice";
import { Tiles } from "../widgets/Tiles";
import { addText } from "./actions";
import { guestQr, type MediaItem, mediaTitle, useMediaItems } from "./items";
import "./media.css";
import { MediaDialog } from "./MediaDialog";
import { MediaTile } from "./MediaTile";
import { StreamDialog } from "./StreamDialog";

/** The other built-in images are material for effects, and are offered by their controls. */
const isContent = ({ name, image }: MediaItem) => !image?.builtin || name === guestQr;

export function MediaView() {
  const [query, setQuery] = useKeptText<string>("media search", "");
  const [opened, setOpened] = useState<string | null>(null);
  const [addingStream, setAddingStream] = useState(false);
  const all = useMediaItems().filter(isContent);
  const found = search(all, query, ({ name, image }) => [mediaTitle(name), image?.kind ?? "live"]);
  const openedItem = all.find(({ name }) => name === opened);
  const tools = (
    <>
      <SearchField label="Search media" value={query} onChange={setQuery} />
      <div class="media-adders row">
        <FileButton icon="upload" look="primary" label="Upload files" onFiles={uploadFiles}>
          Upload
        </FileButton>
        <Button once icon="text" label="Add text" onClick={() => attempt(addText())}>
          Add text
        </Button>
        <Button icon="stream" label="Add a stream" onClick={() => setAddingStream(true)}>
          Stream
        </Button>
      </div>
    </>
  );
  return (
    <Library name="Media" tools={tools}>
      {found.length === 0 ? (
        <Empty icon="media">
          {query ? "Nothing matches." : "Upload pictures and videos, or drop them on this page."}
        </Empty>
      ) : (
        <Tiles key={query} label="Media" items={found} keyOf={({ name }) => name}>
          {(item) => <ShownTile item={item} onClick={() => setOpened(item.name)} />}
        </Tiles>
      )}
      {openedItem && <MediaDialog item={openedItem} onClose={() => setOpened(null)} />}
      {addingStream && <StreamDialog onClose={() => setAddingStream(false)} />}
    </Library>
  );
}

function ShownTile({ item, onClick }: { item: MediaItem; onClick: () => void }) {
  const shown = useCellPart(show, (now) => now?.layers.map(pictureOf).includes(item.name));
  return <MediaTile item={item} use="image" current={shown ?? false} onClick={onClick} />;
}
