import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./notice.css";

interface Props {
  tone: "warning" | "error";
  children: ComponentChildren;
}

export function Notice({ tone, children }: Props) {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name="warning" />
      <div class="grow">{children}</div>
    </div>
  );
}

/** Stands where a list would, and says how to fill it. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}
