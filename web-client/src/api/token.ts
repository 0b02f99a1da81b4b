import { recall, remember } from "./storage";
import type { Access } from "./types";

// Each role's token is kept apart, and a tab keeps the one it came with, so that an owner who
// tries the guests' link is still the owner afterwards.
const roles = ["owner", "guest"];

let token = recall("token", "sessionStorage") ?? recall("owner") ?? recall("guest");

export function setToken(text: string | null) {
  token = text;
  remember("token", text, "sessionStorage");
  // Safari gives a page on the home screen a storage of its own, so there the token must come
  // along in the manifest. Other browsers are spared an address that holds it.
  if (!("standalone" in navigator)) return;
  const link = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  const query = text ? `?token=${encodeURIComponent(text)}` : "";
  if (link) link.href = `manifest.webmanifest${query}`;
}

/** A home screen's icon brings its token at every start, but must not undo a sign-out. */
function takeFirstToken(address: URL) {
  const brought = new URLSearchParams(address.hash.slice(1)).get("first-token");
  if (brought === null) return null;
  address.hash = "";
  const first = recall("installed") === null;
  remember("installed", "true");
  return first ? brought : null;
}

export function takeTokenFromAddress() {
  const address = new URL(location.href);
  setToken(address.searchParams.get("token") ?? takeFirstToken(address) ?? token);
  address.searchParams.delete("token");
  history.replaceState(history.state, "", address);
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

export const knowsOwnerToken = () => recall("owner") !== null;

function startAgainWith(text: string | null) {
  setToken(text);
  location.reload();
}

export const returnToOwner = () => startAgainWith(recall("owner"));

export function signOut() {
  for (const role of roles) remember(role, null);
  startAgainWith(null);
}

/** The browser's other tabs sign out too, or the next to connect would store the token again. */
export function followSignOut({ oldValue, newValue }: StorageEvent) {
  if (token && oldValue === token && newValue === null) startAgainWith(null);
}

export function authorization(): Record<string, string> {
  if (!token) return {};
  // A header holds bytes, and fetch throws on any character that is not one.
  return { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` };
}
