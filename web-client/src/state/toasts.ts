import { reasonOf } from "../api/request";
import { Cell } from "./cell";

export interface Toast {
  tone: "done" | "warning" | "error";
  text: string;
  details: string[];
}

const shownMs = { done: 3000, warning: 20_000, error: 10_000 };
const mostShown = 3;

export const toasts = new Cell<Toast[]>([]);

export const dismiss = (toast: Toast) => toasts.set(toasts.value.filter((one) => one !== toast));

export function say(tone: Toast["tone"], text: string, details: string[] = []) {
  const toast = { tone, text, details };
  const others = toasts.value.filter((one) => one.text !== text && one.tone !== "done");
  toasts.set([...others, toast].slice(-mostShown));
  setTimeout(() => dismiss(toast), shownMs[tone]);
}

/** For work that has no control of its own to show a refusal. */
export function attempt(work: Promise<unknown>) {
  work.catch((error: unknown) => say("error", reasonOf(error)));
}
