/** A file's name without its extension. */
export const stem = (fileName: string) => fileName.replace(/(.)\.[^.]*$/, "$1");

/** `name`, or "name 2", "name 3" and so on, so that nothing is overwritten unasked. */
export function freeName(name: string, taken: { name: string }[]): string {
  const names = new Set(taken.map((one) => one.name));
  let free = name;
  for (let number = 2; names.has(free); number++) free = `${name} ${number}`;
  return free;
}
