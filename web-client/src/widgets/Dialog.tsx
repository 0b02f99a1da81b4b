import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../state/action";
import { Button } from "./Button";
import "./dialog.css";
import { Notice } from "./Notice";

interface Props {
  title: string;
  large?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, large, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Firefox and WebKit put the caret back after the focus event, so typing would add to a name.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    // Closing, unlike removal, hands the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={large ? "dialog large" : "dialog"}
      aria-labelledby={titleId}
      // The event also comes after removal, when another dialog may have taken this one's place.
      onClose={() => dialog.current && onClose()}
      onMouseDown={({ target }) => target === dialog.current && onClose()}
    >
      <div class="dialog-body stack">
        <header class="row">
          <h2 id={titleId} class="grow clip">
            {title}
          </h2>
          <Button icon="close" label="Close" onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface FormProps extends Props {
  /** The text of the button that does it. */
  verb: string;
  danger?: boolean;
  disabled?: boolean;
  onSubmit: () => Promise<unknown>;
}

/** Closes once the work is done, or stays and shows why it was refused. */
export function FormDialog({ verb, danger, disabled, onSubmit, children, ...dialog }: FormProps) {
  const { run, busy, error, clear } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => onSubmit().then(dialog.onClose));
  };
  return (
    <Dialog {...dialog}>
      <form class="stack" onSubmit={submit} onInput={clear}>
        {children}
        {error && <Notice tone="error">{error}</Notice>}
        <footer class="row">
          <Button look="quiet" onClick={dialog.onClose}>
            Cancel
          </Button>
          <Button submit look={danger ? "danger" : "primary"} disabled={busy || disabled}>
            {verb}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
