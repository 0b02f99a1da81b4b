import { readEvents } from "../api/events";
import { noteLink } from "../api/link";
import { reasonOf, refusedWith, request } from "../api/request";
import { sleep } from "../api/sleep";
import { forgetToken, keepToken } from "../api/token";
import type { Access } from "../api/types";
import { Cell } from "./cell";
import { receiver } from "./receive";
import { access } from "./server";
import { dismissRefusals } from "./toasts";

export type Connection =
  | { state: "connecting" | "live" }
  | { state: "lost"; reason: string | null }
  | { state: "locked"; refused: boolean };

export const connection = new Cell<Connection>({ state: "connecting" });
connection.watch(() => noteLink(connection.value.state));

const retryMs = [250, 500, 1000];
const longestRetryMs = 2000;
const greetingMs = 5000;
let current = new AbortController();

async function follow(stop: AbortSignal, onLive: () => void) {
  const greeting = await request("access", { signal: AbortSignal.timeout(greetingMs) });
  const granted = (await greeting.json()) as Access;
  stop.throwIfAborted();
  keepToken(granted.role);
  access.set(granted);
  const receive = receiver();
  await readEvents(stop, (name, data) => {
    receive(name, data);
    if (name === "show" && connection.value.state !== "live") onLive();
  });
}

async function stayConnected(stop: AbortSignal) {
  let failures = 0;
  const onLive = () => {
    failures = 0;
    if (connection.value.state === "lost") dismissRefusals();
    connection.set({ state: "live" });
  };
  while (!stop.aborted) {
    const error = await follow(stop, onLive).catch((thrown: unknown) => thrown);
    if (stop.aborted) return;
    if (refusedWith(error, 401)) return connection.set({ state: "locked", refused: forgetToken() });
    const reason = refusedWith(error, 403, 429, 503) ? reasonOf(error) : null;
    connection.set({ state: "lost", reason });
    await sleep(retryMs[failures++] ?? longestRetryMs, stop);
  }
}

/** Starts afresh. A hidden tab holds no connection, since all tabs share six to a host. */
export function connect() {
  current.abort();
  current = new AbortController();
  if (connection.value.state === "live") connection.set({ state: "connecting" });
  if (!document.hidden) void stayConnected(current.signal);
}
