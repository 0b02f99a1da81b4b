import { reasonOf } from "../api/request";
import { Cell } from "./cell";

export interface Toast {
  tone: "done" | "warning" | "error";
  text: string;
  details: string[];
  /** A button in the message, such as Undo. */
  action?: { label: string; run: () => void } | undefined;
}

const shownMs = { done: 3000, warning: 20_000, error: 10_000 };
const actionMs = 10_000;
const mostShown = 3;

export const toasts = new Cell<Toast[]>([]);

export const dismiss = (toast: Toast) => toasts.set(toasts.value.filter((one) => one !== toast));

export function say(
  tone: Toast["tone"],
  text: string,
  details: string[] = [],
  action?: Toast["action"],
) {
  const toast = { tone, text, details, action };
  const others = toasts.value.filter((one) => one.text !== text && one.tone !== "done");
  toasts.set([...others, toast].slice(-mostShown));
  setTimeout(() => dismiss(toast), Math.max(shownMs[tone], action ? actionMs : 0));
  return toast;
}

const refusals = new WeakSet<Toast>();

/** For work that has no control of its own to show a refusal. One that succeeds ends the last. */
export function attempt(work: Promise<unknown>) {
  const earlier = toasts.value.filter((toast) => refusals.has(toast));
  work.then(
    () => earlier.forEach(dismiss),
    (error: unknown) => refusals.add(say("error", reasonOf(error))),
  );
}

export const dismissRefusals = () =>
  toasts.set(toasts.value.filter((toast) => !refusals.has(toast)));
