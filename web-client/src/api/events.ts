import { request } from "./request";

// The server sends its status each second, so a longer silence is a dead link.
const silenceMs = 5000;

/**
 * Reads server-sent events until the stream ends, falls silent or is stopped. EventSource would
 * need the token in the URL, where proxies log it, and would not say why it was refused.
 */
export async function readEvents(stop: AbortSignal, take: (name: string, data: unknown) => void) {
  const link = new AbortController();
  const hangUp = () => link.abort();
  stop.addEventListener("abort", hangUp);
  let watchdog = setTimeout(hangUp, silenceMs);
  try {
    stop.throwIfAborted();
    const { body } = await request("events", { signal: link.signal });
    const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, silenceMs);
      const events = (rest + chunk.value).split("\n\n");
      rest = events.pop() ?? "";
      for (const event of events) {
        const data = field(event, "data");
        if (data) take(field(event, "event"), JSON.parse(data));
      }
    }
  } finally {
    clearTimeout(watchdog);
    stop.removeEventListener("abort", hangUp);
    hangUp();
  }
}

const field = (event: string, name: string) =>
  event
    .split("\n")
    .filter((line) => line.startsWith(`${name}:`))
    .map((line) => line.slice(name.length + 1).trim())
    .join("\n");
