// What the panel fetches when the editor is first needed.

import type { Effect } from "../api/types";
import { changeLayer } from "../state/changes";
import { canShow } from "../state/effects";
import { show } from "../state/server";
import { attempt, say } from "../state/toasts";
import { stem } from "../text/names";
import { Draft } from "./draft";
import { EditorPage } from "./EditorPage";
import { copyShader, decodeText, listShaders, readShader, type Saved, saveNew } from "./files";
import { NewShaderDialog } from "./NewShaderDialog";
import { editorDialog, editorPage, isExport, isWholeShader } from "./open";
import { putOnScreen } from "./screen";
import { exportName } from "./tabs";

const stylesheet = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: "editing.css",
});
const styled = new Promise((resolve) => (stylesheet.onload = stylesheet.onerror = resolve));
document.head.append(stylesheet);

let current: Draft | null = null;

function closeEditor() {
  current?.stop();
  current = null;
  editorPage.set(null);
}

async function openEditor(draft: Draft) {
  await styled;
  if (current?.unsaved) {
    draft.stop();
    throw new Error(`${draft.file} is stored, but not opened: ${current.file} is not saved yet.`);
  }
  current?.stop();
  current = draft;
  const onExport = (text: string) => attempt(importText(text));
  editorPage.set(
    <EditorPage key={draft.file} draft={draft} onExport={onExport} onClose={closeEditor} />,
  );
}

async function editNew(saved: Saved) {
  await openEditor(new Draft(saved.file, saved, saved));
}

/** The copy takes the original's place in the layers, with the same settings. */
async function editCopy(original: Effect) {
  const saved = await copyShader(original.id);
  const layers = show.value?.layers.filter((layer) => layer.effect === original.id) ?? [];
  if (saved.effect && canShow(saved.effect)) {
    for (const { id, params } of layers) await changeLayer(id, { effect: saved.effect.id, params });
  }
  say("done", `You are editing a copy, ${saved.file}.`);
  await editNew(saved);
}

export async function editEffect(effect: Effect) {
  const file = (await listShaders()).find((one) => one.effect === effect.id)?.file;
  if (!file) return editCopy(effect);
  const draft = new Draft(file, await readShader(file), { effect, problems: [] });
  // Only a save gives an error's lines.
  if (effect.error) draft.saveAgain();
  await openEditor(draft);
}

export function askForNewShader() {
  const create = async (name: string, text: string) => {
    for (const saved of await saveNew(name, { ".fs": text })) await editNew(saved);
  };
  editorDialog.set(<NewShaderDialog onCreate={create} onClose={() => editorDialog.set(null)} />);
}

export async function importText(text: string) {
  const extension = isExport(text) ? ".json" : ".fs";
  const name = exportName(text) ?? "Pasted shader";
  for (const saved of await saveNew(name, { [extension]: text })) await editNew(saved);
}

/** Files of one name stay together, and those that are only included come first. */
async function inOrderOfNeed(files: File[]) {
  const groups = new Map<string, Record<string, string>>();
  for (const file of files) {
    const name = stem(file.name);
    const texts = { [file.name.slice(name.length)]: decodeText(await file.arrayBuffer()) };
    groups.set(name, { ...groups.get(name), ...texts });
  }
  const whole = (texts: object) => Number(Object.values(texts).some(isWholeShader));
  return [...groups].sort(([, one], [, other]) => whole(one) - whole(other));
}

/** The last shader runs, or opens in the editor if it is broken. One bad file stops no other. */
export async function importFiles(files: File[]) {
  const stored: Saved[] = [];
  const refusals: string[] = [];
  for (const [name, texts] of await inOrderOfNeed(files)) {
    await saveNew(name, texts).then(
      (saved) => stored.push(...saved),
      (error: Error) => refusals.push(`${name}: ${error.message}`),
    );
  }
  const last = stored.at(-1);
  if (refusals.length > 0) say("error", "Some shaders were not stored.", refusals);
  else say("done", `Stored ${stored.length > 1 ? `${stored.length} shader files` : last?.file}.`);
  if (last && (last.problems.length > 0 || current)) await editNew(last);
  else if (last?.effect) putOnScreen(last.effect);
}
