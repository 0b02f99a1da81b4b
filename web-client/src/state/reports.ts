import { ask } from "../api/request";
import type { LogEntry, Show, Value } from "../api/types";
import { Cell } from "./cell";

/** What effects said about their parameters, each with the values that layers had just then. */
type Reports = Map<string, { entry: LogEntry; values: string[] }>;

export const reports = new Cell<Reports>(new Map());

const keyOf = (effect: string, param: string) => `${effect}/${param}`;

function isNews({ source, param, time, id, message }: LogEntry): boolean {
  // The panel sees for itself what is wrong with a signal, and so also when that is over.
  if (message.startsWith("the signal ")) return false;
  const known = reports.value.get(keyOf(source, param))?.entry;
  return param !== "" && (!known || known.time < time || known.id < id);
}

export async function noteReports(entries: LogEntry[]) {
  if (!entries.some(isNews)) return;
  // A report can overtake the event that tells of its value, so the values are asked for.
  const show = await ask<Show>("GET", "show").catch(() => null);
  for (const entry of entries.filter(isNews)) {
    const layers = show?.layers.filter((layer) => layer.effect === entry.source) ?? [];
    const values = layers.map((layer) => JSON.stringify(layer.params[entry.param]));
    reports.set(new Map(reports.value).set(keyOf(entry.source, entry.param), { entry, values }));
  }
}

/** A report stands for as long as the value that it was about. */
export function reportOn(all: Reports, effect: string, param: string, value: Value) {
  const report = all.get(keyOf(effect, param));
  return report?.values.includes(JSON.stringify(value)) ? report.entry : undefined;
}
