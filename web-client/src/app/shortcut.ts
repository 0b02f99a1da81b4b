import { lastView, libraryView, openView, wide } from "../state/view";

const typedIn = "textarea, select, input:not([type=range]), dialog, [contenteditable]";

function goToSearch() {
  if (!wide.value && lastView.value !== libraryView.value) openView("effects");
  return [".library [type=search]"];
}

function goToControls() {
  openView("controls");
  return [".control .slider", ".control :is(input, textarea, button)"];
}

/** Each opens a view, and says what should have the focus there, the best first. */
const shortcuts: Record<string, () => string[]> = { "/": goToSearch, c: goToControls };
/** An effect's controls may have to be asked for first. */
const patienceMs = 3000;

export function followShortcut(event: KeyboardEvent) {
  const typing = event.target instanceof Element && event.target.closest(typedIn);
  const shortcut = shortcuts[event.key];
  if (!shortcut || event.ctrlKey || event.metaKey || typing || !document.querySelector(".area"))
    return;
  event.preventDefault();
  const targets = shortcut();
  const focus = () => {
    const found = targets.map((one) => document.querySelector<HTMLElement>(one)).find(Boolean);
    if (!found) return;
    changes.disconnect();
    found.focus();
  };
  const changes = new MutationObserver(focus);
  changes.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => changes.disconnect(), patienceMs);
  focus();
}
