import { Lane } from "../api/lane";
import type { Quad } from "../api/types";
import { editorOf, type Revise, useDocument } from "../state/documents";
import { screens } from "../state/server";
import { canvasOf } from "./layout";
import type { Screen, Screens } from "./types";

export const editScreens = editorOf("screens", screens, (answer: Screens) => answer);
const lane = new Lane();

/** In each change, `drag` names what a finger moves: of its steps that wait, only the last goes. */
export function useScreens(actual: Screens) {
  const { value: layout, change: changeBy } = useDocument(actual, editScreens);

  const change = (revise: Revise<Screens>, drag?: string) =>
    void changeBy(revise, async () => {
      await lane.add(drag ?? Symbol(), () => editScreens(revise));
      return null;
    });

  /** A screen is known by its number alone, which is another's once one has been removed. */
  const screensOf = (latest: Screens) => {
    if (latest.screens.length >= layout.screens.length) return latest.screens;
    throw new Error("Not done: someone else has removed a screen.");
  };
  const withScreen = (latest: Screens, index: number, revise: Revise<Screen>) =>
    screensOf(latest).map((one, each) => (each === index ? { ...one, ...revise(one) } : one));

  return {
    layout,
    change,
    changeScreen: (index: number, revise: Revise<Screen>, drag?: string) =>
      change(
        (latest) => ({ screens: withScreen(latest, index, revise) }),
        drag && `${index} ${drag}`,
      ),
    /** Fixes an automatic canvas too, which would grow as the first region shrinks. */
    setRegion: (index: number, region: Quad) =>
      change(
        (latest) => ({
          canvas: latest.canvas ?? (latest.state.max_side ? canvasOf(layout) : null),
          screens: withScreen(latest, index, () => ({ region })),
        }),
        `${index} region`,
      ),
    remove: (index: number) =>
      change((latest) => ({ screens: screensOf(latest).filter((_, each) => each !== index) })),
  };
}

export type ScreensEdit = ReturnType<typeof useScreens>;
