import { useEffect, useState } from "preact/hooks";
import { ask, route, send } from "../api/request";
import type { Font } from "../api/types";
import { useCell } from "../state/cell";
import { uploadedFonts } from "../state/server";
import { attempt } from "../state/toasts";
import { search } from "../text/search";
import { useUpload } from "../uploads/choice";
import { UploadState } from "../uploads/UploadState";
import { Button, FileButton } from "../widgets/Button";
import { Dialog, FormDialog } from "../widgets/Dialog";
import { useDrop } from "../widgets/drop";
import { SearchField } from "../widgets/fields";

/** Events tell only of uploads, so the installed families are asked for. */
function useFonts(): Font[] {
  const [installed, setInstalled] = useState<Font[]>([]);
  useEffect(() => {
    attempt(
      ask<Font[]>("GET", "fonts").then((all) => setInstalled(all.filter((f) => f.installed))),
    );
  }, []);
  return [...useCell(uploadedFonts), ...installed];
}

interface Props {
  value: string;
  onChoose: (name: string) => void;
  onClose: () => void;
}

export function FontPicker({ value, onChoose, onClose }: Props) {
  const [query, setQuery] = useState("");
  const [doomed, setDoomed] = useState<string | null>(null);
  const upload = useUpload<Font>("fonts", ({ name }) => onChoose(name));
  const found = search(useFonts(), query, ({ name, family }) => [name, family]);
  const typed = query.trim();
  return (
    <Dialog large title="Font" onClose={onClose}>
      <div class="dialog-fill stack" {...useDrop(upload.start)}>
        <div class="row">
          <SearchField label="Search fonts" value={query} onChange={setQuery} />
          <FileButton icon="upload" look="primary" onFiles={upload.start}>
            Upload
          </FileButton>
        </div>
        <UploadState {...upload} />
        <ul class="font-list" aria-label="Fonts">
          {found.map(({ name, installed, family, style, error }) => (
            <li key={`${installed} ${name}`} class="row">
              <button
                type="button"
                class="card-main"
                aria-label={name}
                aria-current={name === value}
                onClick={() => onChoose(name)}
              >
                <strong class="clip">{name}</strong>
                {!installed && <small class="hint clip">{error ?? `${family} ${style}`}</small>}
              </button>
              {!installed && (
                <Button icon="delete" label={`Delete ${name}`} onClick={() => setDoomed(name)} />
              )}
            </li>
          ))}
          {typed && found.length === 0 && (
            <li>
              <Button onClick={() => onChoose(typed)}>Use “{typed}”</Button>
            </li>
          )}
        </ul>
        <small class="hint">These are the server's fonts. Add a TrueType or OpenType file.</small>
      </div>
      {doomed !== null && (
        <FormDialog
          title="Delete this font?"
          verb="Delete"
          danger
          onSubmit={() => send("DELETE", route`fonts/${doomed}`)}
          onClose={() => setDoomed(null)}
        >
          <p>“{doomed}” is removed from the server for good.</p>
        </FormDialog>
      )}
    </Dialog>
  );
}
