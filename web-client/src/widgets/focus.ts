import { useLayoutEffect } from "preact/hooks";

/** For a list that is reordered: an element loses the focus when it moves, so this gives it back. */
export function useKeptFocus() {
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (document.activeElement === document.body && focused instanceof HTMLElement) focused.focus();
  });
}
