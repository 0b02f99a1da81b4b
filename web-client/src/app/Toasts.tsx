import { useCell } from "../state/cell";
import { dismiss, toasts } from "../state/toasts";
import { Button } from "../widgets/Button";
import "./toasts.css";

export function Toasts() {
  return (
    <div class="toasts stack tight" role="log" aria-label="Messages">
      {useCell(toasts).map((toast) => (
        <div key={toast.text} class={`toast row ${toast.tone}`}>
          <div class="grow">
            {toast.text}
            {toast.details.map((detail) => (
              <small key={detail} class="hint">
                {detail}
              </small>
            ))}
          </div>
          {toast.action && (
            <Button
              onClick={() => {
                dismiss(toast);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>
          )}
          {toast.tone !== "done" && (
            <Button icon="close" label="Dismiss" onClick={() => dismiss(toast)} />
          )}
        </div>
      ))}
    </div>
  );
}
