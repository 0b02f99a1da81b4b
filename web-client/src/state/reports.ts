import type { LogEntry, Value } from "../api/types";
import { Cell } from "./cell";
import { show } from "./server";

/** What effects said about their parameters, each with the values that layers had just then. */
type Reports = Map<string, { entry: LogEntry; values: string[] }>;

export const reports = new Cell<Reports>(new Map());

const keyOf = (effect: string, param: string) => `${effect}/${param}`;

export function noteReports(entries: LogEntry[]) {
  for (const entry of entries) {
    const key = keyOf(entry.source, entry.param);
    const known = reports.value.get(key)?.entry;
    if (!entry.param || (known && known.time >= entry.time && known.id >= entry.id)) continue;
    const layers = show.value?.layers.filter((layer) => layer.effect === entry.source) ?? [];
    const values = layers.map((layer) => JSON.stringify(layer.params[entry.param]));
    reports.set(new Map(reports.value).set(key, { entry, values }));
  }
}

/** A report stands for as long as the value that it was about. */
export function reportOn(all: Reports, effect: string, param: string, value: Value) {
  const report = all.get(keyOf(effect, param));
  return report?.values.includes(JSON.stringify(value)) ? report.entry : undefined;
}
