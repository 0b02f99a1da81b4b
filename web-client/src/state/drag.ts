// The changes of one drag carry one name, so that the server undoes them as one.

let drag: string | null = null;

export const dragHeader = (): Record<string, string> => (drag ? { "X-Vitrine-Drag": drag } : {});

export function followDrags() {
  const begin = ({ isPrimary }: PointerEvent) => {
    if (isPrimary) drag = Math.random().toString(36).slice(2);
  };
  const end = ({ isPrimary }: PointerEvent) => {
    const ended = drag;
    // A control may send its last value as it is let go.
    if (isPrimary) setTimeout(() => drag === ended && (drag = null));
  };
  addEventListener("pointerdown", begin, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", end, true);
  // A menu that the browser opens keeps the release to itself.
  addEventListener("change", () => (drag = null), true);
}
