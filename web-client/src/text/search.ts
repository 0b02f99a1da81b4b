const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The items whose text has every word of the query, whatever the case or accents. */
export function search<T>(items: T[], query: string, textOf: (item: T) => string[]): T[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  const hasAll = (text: string) => words.every((word) => text.includes(word));
  const found = items.filter((item) => hasAll(plain(textOf(item).join(" "))));
  // The first text is the name, and a match there comes first.
  const named = new Set(found.filter((item) => hasAll(plain(textOf(item)[0] ?? ""))));
  return [...named, ...found.filter((item) => !named.has(item))];
}
