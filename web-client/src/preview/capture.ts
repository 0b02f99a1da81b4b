// Screenshots and recordings, saved as files on the device that holds the panel.

import { request } from "../api/request";
import { Cell } from "../state/cell";
import { say } from "../state/toasts";
import { saveFile } from "../text/export";

/** The browser holds a recording in memory until it ends. */
const longestMinutes = 10;

// Swedish dates are written year first, so the files sort by time.
const fileName = (extension: string) =>
  `vitrine-${new Date().toLocaleString("sv").replace(/\D/g, "-")}.${extension}`;

export async function saveScreenshot() {
  saveFile(fileName("png"), await (await request("screenshot.png")).blob());
}

/** What stops the recording under way. */
export const recording = new Cell<AbortController | null>(null);

/** Gives what came before the reply ended or was cut off. */
async function received(reply: Response): Promise<Uint8Array> {
  const pieces: BlobPart[] = [];
  const keep = new WritableStream<BlobPart>({ write: (piece) => void pieces.push(piece) });
  await reply.body?.pipeTo(keep).catch(() => undefined);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** An MP4 is a row of boxes, each with its length and name in front. A frame ends with `mdat`. */
function lengthOfWholeFrames(film: Uint8Array): number {
  const view = new DataView(film.buffer);
  let whole = 0;
  for (let at = 0; at + 8 <= film.length;) {
    const name = String.fromCharCode(...film.subarray(at + 4, at + 8));
    at += Math.max(8, view.getUint32(at));
    if (name === "mdat" && at <= film.length) whole = at;
  }
  return whole;
}

export async function toggleRecording() {
  if (recording.value) return recording.value.abort();
  const stop = new AbortController();
  const name = fileName("mp4");
  recording.set(stop);
  try {
    const path = `stream.mp4?seconds=${longestMinutes * 60}`;
    const reply = await request(path, { signal: stop.signal });
    say("done", `Recording, for up to ${longestMinutes} minutes. Press Record again to save it.`);
    const film = await received(reply);
    const length = lengthOfWholeFrames(film);
    if (length === 0) return say("warning", "The recording ended before its first frame.");
    saveFile(name, new Blob([film.slice(0, length)], { type: "video/mp4" }));
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    recording.set(null);
  }
}
