import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Effect, EffectKind, Option } from "../api/types";
import { useCell } from "../state/cell";
import { canShow } from "../state/effects";
import { useKeptText } from "../state/kept";
import { effects } from "../state/server";
import { search } from "../text/search";
import { SearchField, Select } from "../widgets/fields";
import { Empty } from "../widgets/Notice";
import { EffectThumbnail } from "../widgets/Thumbnail";
import { Tile, Tiles } from "../widgets/Tiles";

type Filter = EffectKind | "all" | "problems";

const filters: Option<Filter>[] = [
  { value: "all", label: "All" },
  { value: "generator", label: "Generators" },
  { value: "filter", label: "Filters" },
  { value: "transition", label: "Transitions" },
  { value: "problems", label: "Problems" },
];

const passes = (effect: Effect, filter: Filter) =>
  filter === "all" || filter === effect.kind || (filter === "problems" && Boolean(effect.error));

const kinds: EffectKind[] = ["generator", "filter", "transition"];
const alphabet = new Intl.Collator(undefined, { numeric: true });
// Plugins come before shader files, of which there may be thousands.
const rank = (effect: Effect) =>
  kinds.indexOf(effect.kind) * 2 + Number(effect.format === "shader");
const inOrder = (one: Effect, other: Effect) =>
  rank(one) - rank(other) || alphabet.compare(one.name, other.name);

const textOf = ({ name, id, description, categories }: Effect) => [
  name,
  id,
  description,
  ...categories,
];

/** Search and filter: the two fields, and the grid. The whole gallery remembers them. */
export function useEffectGrid(tileOf: (effect: Effect) => ComponentChildren, only?: EffectKind[]) {
  const all = useCell(effects);
  const [query, setQuery] = useKeptText<string>(only ? undefined : "effects search", "");
  const [filter, setFilter] = useKeptText<Filter>(only ? undefined : "effects filter", "all");
  const sorted = useMemo(
    () => [...all.values()].filter(({ kind }) => only?.includes(kind) ?? true).sort(inOrder),
    [all],
  );
  const found = useMemo(
    () =>
      search(
        sorted.filter((effect) => passes(effect, filter)),
        query,
        textOf,
      ),
    [sorted, filter, query],
  );
  const offered = filters.filter(
    ({ value }) => value === filter || sorted.some((one) => passes(one, value)),
  );
  return {
    fields: (
      <>
        <SearchField label="Search effects" value={query} onChange={setQuery} />
        <Select label="Kind of effect" options={offered} value={filter} onChange={setFilter} />
      </>
    ),
    grid:
      found.length === 0 ? (
        <Empty icon="search">No effect matches.</Empty>
      ) : (
        <Tiles
          key={`${filter} ${query}`}
          label="Effects"
          keptAs={only ? undefined : `${filter} ${query}`}
          items={found}
          keyOf={({ id }) => id}
        >
          {tileOf}
        </Tiles>
      ),
  };
}

function tagOf(effect: Effect): string | undefined {
  if (!canShow(effect)) return effect.status;
  if (effect.error) return "last good version";
  return effect.kind === "generator" ? undefined : effect.kind;
}

interface TileProps {
  effect: Effect;
  current?: boolean;
  onClick: () => void;
  action?: ComponentChildren;
}

export function EffectTile({ effect, ...tile }: TileProps) {
  return (
    <Tile
      {...tile}
      name={effect.name || effect.id}
      description={effect.description}
      picture={<EffectThumbnail id={effect.id} />}
      tag={tagOf(effect)}
      problem={effect.error}
    />
  );
}
