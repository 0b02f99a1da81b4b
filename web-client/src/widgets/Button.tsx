import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import "./button.css";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  /** Names a button whose text alone does not. */
  label?: string;
  look?: "plain" | "quiet" | "primary" | "danger";
  pressed?: boolean;
  /** The button keeps its place in the tab order, so that focus is not lost with the last press. */
  disabled?: boolean;
  /** A double click counts as one press. */
  once?: boolean;
  submit?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { icon, label, look, pressed, disabled, once, submit, onClick, children } = props;
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button ${look ?? (children ? "plain" : "quiet")} ${children ? "" : "square"}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={(event) =>
        disabled || (once && event.detail > 1) ? event.preventDefault() : onClick?.()
      }
    >
      {icon && <Icon name={icon} />}
      {children && <span class="clip">{children}</span>}
    </button>
  );
}

interface FileProps extends Omit<Props, "onClick"> {
  accept?: string;
  onFiles: (files: File[]) => void;
}

export function FileButton({ accept, onFiles, ...button }: FileProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
