import { lastView, libraryView, openView, wide } from "../state/view";

const typedIn = "textarea, select, input:not([type=range]), dialog";

/** "/" goes to the search, which is otherwise a long way off by Tab. */
export function goToSearch(event: KeyboardEvent) {
  const typing = event.target instanceof Element && event.target.closest(typedIn);
  if (event.key !== "/" || event.ctrlKey || event.metaKey || typing) return;
  event.preventDefault();
  if (!wide.value && lastView.value !== libraryView.value) openView("effects");
  // By then Preact has drawn the view.
  queueMicrotask(() => document.querySelector<HTMLElement>(".library [type=search]")?.focus());
}
