import { reasonOf } from "../api/request";
import type { Font, Image } from "../api/types";
import type { Transfer } from "../api/upload";
import { takeShaders } from "../editor/open";
import { importPreset } from "../presets/files";
import { Cell } from "../state/cell";
import { say } from "../state/toasts";
import { counted } from "../text/format";
import { stem } from "../text/names";
import { storeNew } from "./store";

/** Files that were dropped or chosen together. It outlives the view where that was done. */
export interface Batch {
  id: number;
  /** null once all are done. */
  progress: { name: string; share: number } | null;
  images: Image[];
  warnings: string[];
  refusals: string[];
  stop: AbortController;
}

export const batches = new Cell<Batch[]>([]);
let lastId = 0;

/** Also stops what is left of it. */
export function closeBatch({ id, stop }: Batch) {
  stop.abort();
  batches.set(batches.value.filter((batch) => batch.id !== id));
}

/** In the order of upload, so that a preset finds the files that came with it. */
const kinds = ["image", "font", "preset"] as const;
type Kind = (typeof kinds)[number];

function kindByName({ name }: File): Kind {
  if (/\.(json|zip)$/i.test(name)) return "preset";
  return /\.(ttf|otf|ttc|woff2?)$/i.test(name) ? "font" : "image";
}

const alphabet = new Intl.Collator(undefined, { numeric: true });

async function uploadOne(file: File, kind: Kind, batch: Batch, transfer: Transfer) {
  if (kind === "preset") batch.warnings.push(...(await importPreset(file, transfer)));
  else if (kind === "font") await storeNew<Font>("fonts", stem(file.name), file, transfer);
  else batch.images.push(await storeNew<Image>("images", stem(file.name), file, transfer));
}

/** One bad file stops no other. */
async function uploadAll(files: File[], kindOf: (file: File) => Kind) {
  const stop = new AbortController();
  const batch: Batch = {
    id: ++lastId,
    progress: null,
    images: [],
    warnings: [],
    refusals: [],
    stop,
  };
  const report = (progress: Batch["progress"]) =>
    batches.set(batches.value.map((one) => (one.id === batch.id ? { ...batch, progress } : one)));
  const rank = (file: File) => kinds.indexOf(kindOf(file));
  files.sort((one, other) => rank(one) - rank(other) || alphabet.compare(one.name, other.name));
  batches.set([...batches.value, batch]);

  const done = { image: 0, font: 0, preset: 0 };
  const total = files.reduce((bytes, { size }) => bytes + size, 0) || 1;
  let sent = 0;
  for (const [index, file] of files.entries()) {
    if (stop.signal.aborted) return;
    const name = files.length > 1 ? `${file.name} (${index + 1} of ${files.length})` : file.name;
    const progress = (share: number) => report({ name, share: (sent + share * file.size) / total });
    progress(0);
    await uploadOne(file, kindOf(file), batch, { progress, stop: stop.signal }).then(
      () => done[kindOf(file)]++,
      (error: unknown) => batch.refusals.push(`${file.name}: ${reasonOf(error)}`),
    );
    sent += file.size;
  }
  report(null);

  const others = (["font", "preset"] as const).filter((kind) => done[kind] > 0);
  const counts = others.map((kind) => counted(done[kind], kind));
  if (counts.length > 0) say("done", `Imported ${counts.join(" and ")}.`);
  if (batch.images.length + batch.warnings.length + batch.refusals.length === 0) closeBatch(batch);
}

/** Pictures, videos, fonts, presets, bundles and shaders, in any mixture. */
export const uploadFiles = (files: File[]) =>
  void takeShaders(files).then((others) => uploadAll(others, kindByName));

export const uploadPresets = (files: File[]) => void uploadAll(files, () => "preset");
