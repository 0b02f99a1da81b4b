import { expiry, isLost } from "./link";
import { authorization } from "./token";
import { inPlainWords } from "./wording";

/** Why a request was refused. `status` is 0 where no answer came. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

export const unreachable = () => new Refusal(0, "Not done: the server cannot be reached.");

export const refusedWith = (error: unknown, ...statuses: number[]) =>
  error instanceof Refusal && statuses.includes(error.status);

export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export function readRefusal(status: number, body: string): Refusal {
  try {
    const { detail } = JSON.parse(body) as { detail?: string };
    if (detail) return new Refusal(status, inPlainWords(status, detail));
  } catch {
    // A proxy's own error page.
  }
  return new Refusal(status, `The request failed with status ${status}.`);
}

/** Relative to the page, so that the panel works under any port and path. */
/** The headers of a PUT that must replace nothing. */
export const onlyIfNew = { "If-None-Match": "*" };

export const apiUrl = (path: string) => new URL(`api/v1/${path}`, location.href).href;

/** A template tag that escapes each name for use in a path. */
export function route(parts: TemplateStringsArray, ...names: (string | number)[]): string {
  // Browsers resolve these two in a path, however they are escaped.
  const dots = names.find((name) => name === "." || name === "..");
  if (dots) throw new Refusal(422, `"${dots}" cannot be a name.`);
  return String.raw(parts, ...names.map(encodeURIComponent));
}

type Init = RequestInit & { headers?: Record<string, string> };

export async function request(path: string, init: Init = {}): Promise<Response> {
  const changes = (init.method ?? "GET") !== "GET";
  if (changes && isLost()) throw unreachable();
  const headers = { ...authorization(), ...(changes && expiry()), ...init.headers };
  const options: RequestInit = { ...init, headers, cache: "no-store" };
  const response = await fetch(apiUrl(path), options).catch(() => {
    throw new Refusal(0, "The server did not answer.");
  });
  if (!response.ok) throw readRefusal(response.status, await response.text());
  return response;
}

// Longer than a slow first shader compile, for which a change of effect may wait.
const patienceMs = 90_000;

export const send = (
  method: string,
  path: string,
  body?: unknown,
  headers: Record<string, string> = {},
) =>
  request(path, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(patienceMs),
  });

export async function ask<T>(method: string, path: string, body?: unknown): Promise<T> {
  return (await (await send(method, path, body)).json()) as T;
}
