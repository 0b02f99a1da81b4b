import { Cell } from "./cell";

export const libraryViews = ["effects", "presets", "media"] as const;
export const sideViews = [
  "controls",
  "layers",
  "playlist",
  "schedule",
  "guests",
  "health",
] as const;

export type LibraryView = (typeof libraryViews)[number];
export type SideView = (typeof sideViews)[number];
export type View = LibraryView | SideView;

// A wide screen shows one view of each kind, a narrow one only the last opened.
export const libraryView = new Cell<LibraryView>("effects");
export const sideView = new Cell<SideView>("controls");
export const lastView = new Cell<View>("controls");

export function openView(view: View) {
  if (view === "effects" || view === "presets" || view === "media") libraryView.set(view);
  else sideView.set(view);
  lastView.set(view);
}

const wideScreen = matchMedia("(min-width: 960px) and (min-height: 560px)");
export const wide = new Cell(wideScreen.matches);
wideScreen.addEventListener("change", () => wide.set(wideScreen.matches));
