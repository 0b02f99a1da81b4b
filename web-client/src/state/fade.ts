import { recall, remember } from "../api/storage";
import { Cell } from "./cell";
import { canShow } from "./effects";
import { effects } from "./server";

// How this panel changes effects and recalls presets. Other panels have their own.

export const longestFade = 3600;
export const fadeSeconds = new Cell(Number(recall("fade") ?? 0.5));
export const transition = new Cell(recall("transition"));

fadeSeconds.watch(() => remember("fade", String(fadeSeconds.value)));
transition.watch(() => remember("transition", transition.value));

export function fadeFields(): { fade: number; transition?: string } {
  const fade = fadeSeconds.value;
  const through = effects.value.get(transition.value ?? "");
  return fade > 0 && through?.kind === "transition" && canShow(through)
    ? { fade, transition: through.id }
    : { fade };
}
