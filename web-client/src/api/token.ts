import { recall, remember } from "./storage";
import type { Access } from "./types";

// Each role's token is kept apart, and a tab keeps the one it came with, so that an owner who
// tries the guests' link is still the owner afterwards.
const roles = ["owner", "guest"];
let token = recall("token", "sessionStorage") ?? recall("owner") ?? recall("guest");

export function setToken(text: string | null) {
  token = text;
  remember("token", text, "sessionStorage");
}

export function takeTokenFromAddress() {
  const address = new URL(location.href);
  const given = address.searchParams.get("token");
  if (given === null) return;
  setToken(given);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}

export function keepToken(role: Access["role"]) {
  if (token) remember(role, token);
}

/** Says whether there was a token to forget. */
export function forgetToken(): boolean {
  const had = Boolean(token);
  for (const role of roles) if (recall(role) === token) remember(role, null);
  setToken(null);
  return had;
}

export function authorization(): Record<string, string> {
  if (!token) return {};
  // A header holds bytes, and fetch throws on any character that is not one.
  return { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` };
}
