// What requests know of the connection. A stalled server reads what was sent to it when it
// wakes, so each change says until when it is wanted.

const wantedSeconds = 6;

/** The server's uptime less this page's clock. null while no connection tells it. */
let offset: number | null = null;
let lost = false;
let outages = 0;

const clock = () => performance.now() / 1000;

export function noteUptime(uptime: number) {
  // The status that was the least time on its way gives the largest.
  offset = Math.max(offset ?? -Infinity, uptime - clock());
}

export function noteLink(state: string) {
  if (state === "lost" && !lost) outages++;
  lost = state === "lost";
  if (state !== "live") offset = null;
}

export const isLost = () => lost;
export const outageCount = () => outages;

export const expiry = (): Record<string, string> =>
  offset === null ? {} : { "X-Vitrine-Expires": (clock() + offset + wantedSeconds).toFixed(2) };
