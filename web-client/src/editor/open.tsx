// The ways into the editor. Of this folder, only this file is in the panel's first load.

import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Effect } from "../api/types";
import { Cell, useCell, useCellPart } from "../state/cell";
import { status } from "../state/server";
import { attempt } from "../state/toasts";
import { Button } from "../widgets/Button";

export const editorPage = new Cell<VNode | null>(null);
export const editorDialog = new Cell<VNode | null>(null);

const load = () =>
  import("./main").catch(() => {
    throw new Error("The editor could not be fetched. Reload the page and try again.");
  });

const useEditorAllowed = () => useCellPart(status, (now) => now?.editor);

export function EditButton({ effect, worded }: { effect: Effect; worded?: boolean }) {
  if (!useEditorAllowed() || effect.format !== "shader") return null;
  const edit = () => attempt(load().then((editor) => editor.editEffect(effect)));
  return (
    <Button icon="code" label={worded ? undefined : `Edit ${effect.name}`} once onClick={edit}>
      {worded && "Edit"}
    </Button>
  );
}

export function NewShaderButton() {
  const ask = () => attempt(load().then((editor) => editor.askForNewShader()));
  return useEditorAllowed() ? <Button icon="code" label="New shader" onClick={ask} /> : null;
}

export const isExport = (text: string) => /^\s*[[{]/.test(text) && text.includes('"renderpass"');
export const isWholeShader = (text: string) =>
  isExport(text) || /\b(void\s+main(Image)?|vec4\s+transition)\s*\(/.test(text);

async function isShaderFile(file: File) {
  if (!/\.json$/i.test(file.name)) return /\.(fs|isf|frag|glsl|vs|vert)$/i.test(file.name);
  return isExport(await file.slice(0, 1 << 20).text());
}

/** Runs the shaders among dropped files, and gives the other files. */
export async function takeShaders(files: File[]): Promise<File[]> {
  const verdicts = await Promise.all(files.map((file) => isShaderFile(file).catch(() => false)));
  const shaders = files.filter((_, index) => verdicts[index]);
  if (shaders.length > 0) attempt(load().then((editor) => editor.importFiles(shaders)));
  return files.filter((file) => !shaders.includes(file));
}

function takePaste({ target, clipboardData, defaultPrevented }: ClipboardEvent) {
  const typing = target instanceof Element && target.closest("input, textarea, dialog");
  const text = clipboardData?.getData("text/plain") ?? "";
  if (typing || defaultPrevented || !isWholeShader(text)) return;
  attempt(load().then((editor) => editor.importText(text)));
}

/** Shows the editor in place of its children while it is open. */
export function WithEditor({ children }: { children: ComponentChildren }) {
  useEffect(() => {
    addEventListener("paste", takePaste);
    return () => removeEventListener("paste", takePaste);
  }, []);
  return (
    <>
      {useCell(editorPage) ?? children}
      {useCell(editorDialog)}
    </>
  );
}
