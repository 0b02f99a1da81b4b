import type { ComponentChildren } from "preact";
import { FadeButton } from "./FadeButton";
import "./library.css";

interface Props {
  name: string;
  tools: ComponentChildren;
  children: ComponentChildren;
}

/** A view that is a grid of things to show, under a row of tools. */
export function Library({ name, tools, children }: Props) {
  return (
    <section class="library" aria-label={name}>
      <header class="row">
        {tools}
        <span class="fade-button fixed">
          <FadeButton />
        </span>
      </header>
      {children}
    </section>
  );
}
