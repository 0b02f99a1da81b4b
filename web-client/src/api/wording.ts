import { capitalised } from "../text/format";

// The API names fields by their paths and points to routes, which mean nothing in the panel.

const fieldNames = new Map([
  ["seconds", "time"],
  ["idle_seconds", "waiting time"],
  ["at", "time"],
  ["rect", "place"],
  ["min", "lowest value"],
  ["max", "highest value"],
]);

const plain = (key: string) => fieldNames.get(key) ?? key.replaceAll("_", " ");
const singular = (plural: string) => plural.replace(/ies$/, "y").replace(/s$/, "");

/** "The time of entry 1" for `entries[0].seconds`. */
function describeField(path: string): string {
  const steps = path.split(".").filter((step) => step !== "params" && step !== "action");
  const [inner = path, ...outer] = steps.reverse().map((step) => {
    const [, list, index] = /^(\w+)\[(\d+)\]$/.exec(step) ?? [];
    return list ? `${singular(list)} ${Number(index) + 1}` : `the ${plain(step)}`;
  });
  return capitalised([inner, ...outer].join(" of "));
}

/** A key that a sentence is about, or a path that stands before a colon. */
const leadingField = /^[a-z][\w.[\]]*(?= must be )|^(?:params\.|\w+\[\d+\])[\w.[\]]*(?=:? )/;

export function inPlainWords(status: number, detail: string): string {
  if (status === 401) return "This link or token no longer works.";
  return detail.replace(/; GET \/\S+ lists them/, "").replace(leadingField, describeField);
}
