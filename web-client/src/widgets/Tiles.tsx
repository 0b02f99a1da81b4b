import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./size";
import "./tiles.css";

const narrowest = 150;
const gap = 12;
const captionHeight = 28;
const spareRows = 2;

/** By label: how far each grid was scrolled, and what it then showed. */
const places = new Map<string, { keptAs: string; scrolled: number }>();

interface Props<T> {
  label: string;
  /** Names what is listed. A grid that comes back under the same name is scrolled as before. */
  keptAs?: string | undefined;
  items: T[];
  keyOf: (item: T) => string;
  children: (item: T) => ComponentChildren;
}

/** A scrolling grid that holds only the rows in sight, so thousands of items cost nothing. */
export function Tiles<T>({ label, keptAs, items, keyOf, children }: Props<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const [scrolled, setScrolled] = useState(0);

  const columns = Math.max(2, Math.floor((width + gap) / (narrowest + gap)));
  const pitch = Math.round((((width + gap) / columns - gap) * 9) / 16) + captionHeight + gap / 2;
  const rows = Math.ceil(items.length / columns);
  const rowsInSight = Math.ceil(height / pitch) + 1;
  const topRow = Math.min(Math.floor(scrolled / pitch), rows - rowsInSight);
  const firstRow = Math.max(0, topRow - spareRows);
  const endRow = width > 0 ? firstRow + rowsInSight + 2 * spareRows : 0;

  useLayoutEffect(() => {
    const place = places.get(label);
    if (width > 0 && place && place.keptAs === keptAs)
      scroller.current?.scrollTo(0, place.scrolled);
  }, [width > 0]);

  const onScroll = ({ currentTarget }: { currentTarget: Element }) => {
    if (keptAs !== undefined) places.set(label, { keptAs, scrolled: currentTarget.scrollTop });
    setScrolled(currentTarget.scrollTop);
  };

  // The grid is one stop for the Tab key: the tile that had the focus last, or the first in sight.
  const stop = useRef<Element>();
  const placeStop = () => {
    const cells = [...(scroller.current?.querySelectorAll("li") ?? [])];
    const [focused, last] = [document.activeElement, stop.current ?? null].map((inner) =>
      cells.find((cell) => cell.contains(inner)),
    );
    stop.current = focused ?? last;
    const chosen = stop.current ?? cells[(Math.max(0, topRow) - firstRow) * columns];
    for (const cell of cells) {
      for (const button of cell.querySelectorAll("button"))
        button.tabIndex = cell === chosen ? 0 : -1;
    }
  };
  useLayoutEffect(placeStop);

  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = [...(scroller.current?.querySelectorAll("li") ?? [])];
    const at = cells.findIndex((cell) => cell.contains(document.activeElement));
    cells[at + step]?.querySelector("button")?.focus();
  };

  return (
    <div
      ref={scroller}
      class="tiles"
      onScroll={onScroll}
      onFocusIn={placeStop}
      onKeyDown={onKeyDown}
    >
      <ul
        aria-label={label}
        style={{
          height: `${rows * pitch}px`,
          paddingTop: `${firstRow * pitch}px`,
          gridTemplateColumns: `repeat(${columns}, 1fr)`,
          gridAutoRows: `${pitch}px`,
          columnGap: `${gap}px`,
        }}
      >
        {items.slice(firstRow * columns, endRow * columns).map((item, index) => (
          <li
            key={keyOf(item)}
            aria-setsize={items.length}
            aria-posinset={firstRow * columns + index + 1}
          >
            {children(item)}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface TileProps {
  name: string;
  /** What a screen reader calls it, if the name alone would not tell it from another. */
  label?: string;
  description?: string;
  picture: ComponentChildren;
  /** A word in the picture's corner. */
  tag?: string | undefined;
  /** Written over the picture. */
  problem?: string | null;
  current?: boolean;
  onClick: () => void;
  /** A second, small button. */
  action?: ComponentChildren;
}

export function Tile(props: TileProps) {
  const {
    name,
    label = name,
    description,
    picture,
    tag,
    problem,
    current,
    onClick,
    action,
  } = props;
  return (
    <div class="tile">
      <button
        type="button"
        class="tile-main"
        aria-label={label}
        aria-current={current}
        title={problem || description}
        // A double click counts as one press.
        onClick={({ detail }) => detail <= 1 && onClick()}
      >
        <span class="tile-picture">
          {picture}
          {problem && <span class="tile-problem">{problem}</span>}
          {tag && <span class="tile-tag">{tag}</span>}
        </span>
        <span class="tile-name clip">{name}</span>
      </button>
      {action}
    </div>
  );
}
