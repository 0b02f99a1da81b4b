// Servers under different paths of one host share the browser's storage, so keys carry the path.
const keyFor = (name: string) => `vitrine:${new URL(".", location.href).pathname}:${name}`;

type Area = "localStorage" | "sessionStorage";

// Where the user has turned storage off, even naming it throws. The panel then forgets.

export function recall(name: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(keyFor(name));
  } catch {
    return null;
  }
}

export function remember(name: string, value: string | null, area: Area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(keyFor(name));
    else window[area].setItem(keyFor(name), value);
  } catch {
    return;
  }
}
