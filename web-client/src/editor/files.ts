// The routes of /shaders.

import { ask, onlyIfNew, Refusal, refusedWith, request, route } from "../api/request";
import type { Effect } from "../api/types";

export interface Problem {
  line: number | null;
  /** Of a Shadertoy export. */
  tab?: string;
  message: string;
}

export interface Stored {
  text: string;
  etag: string;
}

export interface Verdict {
  /** null for a file that is only a part of others. */
  effect: Effect | null;
  problems: Problem[];
}

export type Saved = Stored & Verdict & { file: string };

const maxBytes = 1 << 20;
const patienceMs = 120_000;

/** Takes UTF-16 and Windows' Western encoding too, as editors save them. */
export function decodeText(bytes: ArrayBuffer): string {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

const etagOf = (response: Response) => response.headers.get("ETag") ?? "";

export const listShaders = () => ask<{ file: string; effect: string | null }[]>("GET", "shaders");

export async function readShader(file: string): Promise<Stored> {
  const response = await request(route`shaders/${file}`);
  return { text: decodeText(await response.arrayBuffer()), etag: etagOf(response) };
}

/** null if there is no such file. */
export const findShader = (file: string) =>
  readShader(file).catch((error: unknown) => {
    if (refusedWith(error, 404)) return null;
    throw error;
  });

async function verdictOf(response: Response) {
  const answer = (await response.json()) as Partial<Effect> & { file: string; problems: Problem[] };
  const effect = answer.id === undefined ? null : (answer as Effect);
  return { file: answer.file, problems: answer.problems, effect };
}

/** Replaces the version `etag`, or with null makes a new file. Else it is refused with 412. */
export async function saveShader(file: string, text: string, etag: string | null): Promise<Saved> {
  const body = new Blob([text]);
  // A browser takes a refusal that comes in mid-upload for a broken link.
  if (body.size > maxBytes) throw new Refusal(413, "It is too large: a shader may have 1 MiB.");
  const response = await request(route`shaders/${file}`, {
    method: "PUT",
    body,
    headers: etag === null ? onlyIfNew : { "If-Match": etag },
    signal: AbortSignal.timeout(patienceMs),
  });
  return { ...(await verdictOf(response)), text, etag: etagOf(response) };
}

export async function copyShader(id: string): Promise<Saved> {
  const verdict = await verdictOf(await request(route`effects/${id}/copy`, { method: "POST" }));
  return { ...verdict, ...(await readShader(verdict.file)) };
}

export const deleteShader = (file: string, etag: string) =>
  request(route`shaders/${file}`, { method: "DELETE", headers: { "If-Match": etag } });

const isVertex = (extension: string) => /^\.(vs|vert)$/i.test(extension);

/**
 * Stores texts, given by their extensions, under `wanted` or a name like it that replaces nothing.
 * Files that are there already with the same text are used again.
 */
export async function saveNew(wanted: string, texts: Record<string, string>): Promise<Saved[]> {
  const plain = wanted.replace(/[/\p{Cc}]/gu, " ").replace(/^[. ]+|\s+$/g, "");
  const base = [...plain].slice(0, 48).join("") || "Shader";
  const parts = Object.entries(texts).sort(([a], [b]) => Number(isVertex(b)) - Number(isVertex(a)));
  const effects = await ask<Effect[]>("GET", "effects?params=false");
  const listed = await listShaders();

  for (let number = 1; ; number++) {
    const name = number === 1 ? base : `${base} ${number}`;
    const files = await Promise.all(
      parts.map(async ([extension, text]) => {
        const file = name + extension;
        const here = listed.some((one) => one.file === file) ? await findShader(file) : null;
        return { file, text, here };
      }),
    );
    const same = files.every(({ text, here }) => here?.text === text);
    const free = !files.some(({ here }) => here) && !effects.some(({ id }) => id === name);
    if (!same && !free) continue;
    const saved: Saved[] = [];
    for (const { file, text, here } of files) {
      saved.push(await saveShader(file, text, here?.etag ?? null));
    }
    return saved;
  }
}
