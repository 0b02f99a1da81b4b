import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that components watch. */
export class Cell<T> {
  private readonly watchers = new Set<() => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T) {
    if (value === this.current) return;
    this.current = value;
    for (const watcher of [...this.watchers]) watcher();
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

/** Draws the component again whenever what `pick` takes from the cell changes. */
export function useCellPart<T, Part>(cell: Cell<T>, pick: (value: T) => Part): Part {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const part = pick(cell.value);
  useLayoutEffect(() => {
    const check = () => {
      if (!Object.is(pick(cell.value), part)) redraw();
    };
    check();
    return cell.watch(check);
  });
  return part;
}

export const useCell = <T>(cell: Cell<T>): T => useCellPart(cell, (value) => value);
