import { panelId } from "../api/identity";
import { reasonOf, refusedWith, request } from "../api/request";
import { sleep } from "../api/sleep";

// Viewers of equal width share an encoder, so there are few widths.
const widths = [320, 480, 640, 960, 1280, 1920];
const shortestFrameMs = 1000 / 30;
const retryMs = 1000;
// The server itself gives up on a frame after 10 s.
const patienceMs = 12_000;

/** The width to ask for, given the element's in CSS pixels and the output's. */
export function previewWidth(shown: number, output: number): number {
  const wanted = shown * Math.min(devicePixelRatio, 2) * 0.9;
  return Math.min(output, widths.find((width) => width >= wanted) ?? Math.max(...widths));
}

async function fetchFrame(query: string, stop: AbortSignal) {
  const link = new AbortController();
  const hangUp = () => link.abort();
  const timer = setTimeout(hangUp, patienceMs);
  stop.addEventListener("abort", hangUp);
  try {
    const response = await request(`screenshot.jpg?${query}&viewer=${panelId}`, {
      signal: link.signal,
    });
    return { number: response.headers.get("X-Vitrine-Frame"), jpeg: await response.blob() };
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", hangUp);
  }
}

/**
 * Asks for each frame when the last has been drawn, so the picture is never stale and a slow
 * network only lowers the rate. `onTrouble` gets the server's reason for a wait, and then null.
 */
export async function pullFrames(
  canvas: HTMLCanvasElement,
  width: number,
  stop: AbortSignal,
  onTrouble: (reason: string | null) => void,
) {
  const context = canvas.getContext("bitmaprenderer");
  let shown: string | null = null;
  while (!stop.aborted) {
    const pace = sleep(shortestFrameMs, stop);
    try {
      const frame = await fetchFrame(`width=${width}${shown ? `&after=${shown}` : ""}`, stop);
      if (frame.number !== shown) {
        const picture = await createImageBitmap(frame.jpeg);
        if (canvas.width !== picture.width) canvas.width = picture.width;
        if (canvas.height !== picture.height) canvas.height = picture.height;
        context?.transferFromImageBitmap(picture);
        shown = frame.number;
      }
      onTrouble(null);
      await pace;
    } catch (error) {
      if (refusedWith(error, 429, 503)) onTrouble(reasonOf(error));
      await sleep(retryMs, stop);
    }
  }
}
