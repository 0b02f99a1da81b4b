let firstPressed: Element | null = null;

/**
 * The first click of a double click may remove a card or close a dialog, and the second must not
 * press whatever has come under the pointer. For the capture phase.
 */
export function dropStrayClick(event: MouseEvent) {
  const pressed = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail <= 1) {
    firstPressed = pressed;
  } else if (pressed && pressed !== firstPressed) {
    event.preventDefault();
    event.stopPropagation();
  }
}
