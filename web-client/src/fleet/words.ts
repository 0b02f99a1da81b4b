import type { Following } from "../api/types";
import type { Display } from "./state";

const followerStates: Record<string, string> = {
  waiting: "Waiting for",
  fetching: "Catching up with",
  alone: "Out of touch with",
};

/** "Follows left, clock 0.4 ms ahead". */
export function followingWords({ name, state, skew_ms: skew }: Following): string {
  const words = `${followerStates[state] ?? "Follows"} ${name}`;
  if (skew === null || state === "alone") return words;
  if (skew === 0) return `${words}, clock in step`;
  return `${words}, clock ${Math.abs(skew)} ms ${skew > 0 ? "ahead" : "behind"}`;
}

export function displayWords({ online, health, blackout, preset, idle, fps }: Display): string {
  if (!online) return "Offline";
  const rate = idle ? "still" : fps !== null && `${Math.round(fps)} fps`;
  const facts = [health === "failing" ? "Failing" : "Online", blackout ? "blackout" : preset, rate];
  return facts.filter(Boolean).join(" · ");
}
