import { Cell } from "./cell";

export const libraryViews = ["effects", "presets", "media"] as const;
export const sideViews = [
  "controls",
  "layers",
  "signals",
  "playlist",
  "schedule",
  "guests",
  "screens",
  "fleet",
  "health",
] as const;

export type LibraryView = (typeof libraryViews)[number];
/** "more" lists the views that have no tab of their own. */
export type SideView = (typeof sideViews)[number] | "more";
export type View = LibraryView | SideView;

// A wide screen shows one view of each kind, a narrow one only the last opened.
export const libraryView = new Cell<LibraryView>("effects");
export const sideView = new Cell<SideView>("controls");
export const lastView = new Cell<View>("controls");

const isLibraryView = (name: unknown): name is LibraryView =>
  libraryViews.some((view) => view === name);

const isView = (name: unknown): name is View =>
  isLibraryView(name) || name === "more" || sideViews.some((view) => view === name);

function showView(view: View) {
  if (isLibraryView(view)) libraryView.set(view);
  else sideView.set(view);
  lastView.set(view);
}

/** Each view is a step in the browser's history, so a reload keeps it and Back undoes it. */
export function openView(view: View) {
  if (view === lastView.value) return;
  const inSight = wide.value && (view === libraryView.value || view === sideView.value);
  showView(view);
  const step = inSight ? "replaceState" : "pushState";
  history[step]({ views: [libraryView.value, sideView.value] }, "", `#${view}`);
}

/** The address names the last view, and the history's entry the one that was beside it. */
export function followHistory() {
  const beside = (history.state as { views?: unknown[] } | null)?.views ?? [];
  ["effects", "controls", ...beside, location.hash.slice(1)].filter(isView).forEach(showView);
}

const wideScreen = matchMedia("(min-width: 960px) and (min-height: 560px)");
export const wide = new Cell(wideScreen.matches);
wideScreen.addEventListener("change", () => wide.set(wideScreen.matches));
