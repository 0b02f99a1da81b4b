import { useRef } from "preact/hooks";
import type { Insert, Rule } from "../api/types";
import { editSchedule } from "../state/documents";
import { sayUndoable } from "../undo/actions";

interface Items {
  rules: Rule;
  inserts: Insert;
}
type List = keyof Items;

const nouns = { rules: "rule", inserts: "insert" };

export async function removeItem(list: List, id: string) {
  const change = await editSchedule((latest) => ({
    [list]: latest[list].filter((one) => one.id !== id),
  }));
  sayUndoable(`Removed the ${nouns[list]}.`, change);
}

/**
 * Gives the function with which a dialog saves a new item, or the one that it `opened`. If someone
 * else has changed or removed that since, the first try is refused, and says what a second does.
 */
export function useSave<Name extends List>(list: Name, opened: Items[Name] | null) {
  const known = useRef<Rule | Insert | null>(opened);
  return (fields: Omit<Items[Name], "id">) =>
    editSchedule((latest) => {
      const items: (Rule | Insert)[] = latest[list];
      const before = known.current;
      if (!before) return { [list]: [...items, fields] };
      const present = items.find(({ id }) => id === before.id) ?? null;
      known.current = present;
      if (JSON.stringify(present) !== JSON.stringify(before)) {
        const [deed, second] = present
          ? ["changed", "replace their version"]
          : ["removed", "add it"];
        throw new Error(`Someone else has ${deed} this ${nouns[list]}. Save again to ${second}.`);
      }
      return { [list]: items.map((one) => (one === present ? { ...fields, id: one.id } : one)) };
    });
}
