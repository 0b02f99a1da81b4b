import { useEffect } from "preact/hooks";
import { useCell } from "../state/cell";
import { changes } from "../state/server";
import { attempt } from "../state/toasts";
import { wide } from "../state/view";
import { Button } from "../widgets/Button";
import { go } from "./actions";

/** These have an undo of their own, or hide what would be undone. */
const ownUndo = "textarea, input:not([type=range], [type=color]), [contenteditable], dialog";

function followKeys(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  if (event.target instanceof Element && event.target.closest(ownUndo)) return;
  event.preventDefault();
  if (!event.repeat) attempt(go(key === "y" || event.shiftKey ? "redo" : "undo"));
}

export function UndoButtons() {
  const { undo, redo } = useCell(changes);
  useEffect(() => {
    addEventListener("keydown", followKeys);
    return () => removeEventListener("keydown", followKeys);
  }, []);
  return (
    <>
      <Button icon="undo" label="Undo" disabled={!undo[0]} onClick={() => attempt(go("undo"))} />
      {useCell(wide) && (
        <Button icon="redo" label="Redo" disabled={!redo[0]} onClick={() => attempt(go("redo"))} />
      )}
    </>
  );
}
