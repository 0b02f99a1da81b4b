import type { ComponentChildren } from "preact";
import "./pane.css";

interface Props {
  name: string;
  /** Defaults to the name. */
  title?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A view that is one scrolling column under a heading. */
export function Pane({ name, title, actions, children }: Props) {
  return (
    <section class="pane" aria-label={name}>
      <header class="row">
        <h2 class="grow clip">{title ?? name}</h2>
        {actions}
      </header>
      <div class="pane-body stack">{children}</div>
    </section>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="group" open>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface SettingProps {
  label: string;
  hint?: string;
  children: ComponentChildren;
}

export function Setting({ label, hint, children }: SettingProps) {
  return (
    <div class="row">
      <div class="grow">
        {label}
        {hint && <small class="hint">{hint}</small>}
      </div>
      {children}
    </div>
  );
}
