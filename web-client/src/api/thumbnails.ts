import { refusedWith, request } from "./request";
import { sleep } from "./sleep";

/** Gets an object URL, or null where there is no picture. */
type Taker = (url: string | null) => void;

const mostKept = 600;
const retryMs = 1500;
const patienceMs = 60_000;

/** Fetches only what is still wanted, a few at a time: a browser has six connections to a host. */
export class Thumbnails {
  /** The least recently used comes first. */
  private readonly kept = new Map<string, string>();
  private readonly wanted = new Map<string, Set<Taker>>();
  private readonly fetching = new Set<string>();

  constructor(private readonly atOnce: number) {
    document.addEventListener("visibilitychange", () => this.advance());
  }

  peek(path: string): string | undefined {
    return this.kept.get(path);
  }

  /** Returns a function that withdraws the wish. */
  want(path: string, take: Taker): () => void {
    const url = this.kept.get(path);
    if (url) {
      this.keep(path, url);
      take(url);
      return () => {};
    }
    const takers = this.wanted.get(path) ?? new Set();
    this.wanted.set(path, takers.add(take));
    this.advance();
    return () => {
      if (takers.delete(take) && takers.size === 0) this.wanted.delete(path);
    };
  }

  private advance() {
    for (const path of this.wanted.keys()) {
      if (document.hidden || this.fetching.size >= this.atOnce) return;
      if (!this.fetching.has(path)) void this.fetch(path);
    }
  }

  private async fetch(path: string) {
    this.fetching.add(path);
    try {
      const response = await request(path, { signal: AbortSignal.timeout(patienceMs) });
      const url = URL.createObjectURL(await response.blob());
      this.keep(path, url);
      this.deliver(path, url);
    } catch (error) {
      if (refusedWith(error, 0, 429, 502, 503, 504)) await this.putLast(path);
      else this.deliver(path, null);
    }
    this.fetching.delete(path);
    this.advance();
  }

  private async putLast(path: string) {
    const takers = this.wanted.get(path);
    this.wanted.delete(path);
    if (takers) this.wanted.set(path, takers);
    await sleep(retryMs);
  }

  private deliver(path: string, url: string | null) {
    const takers = this.wanted.get(path);
    this.wanted.delete(path);
    takers?.forEach((take) => take(url));
    takers?.clear();
  }

  private keep(path: string, url: string) {
    this.kept.delete(path);
    this.kept.set(path, url);
    for (const [oldPath, oldUrl] of this.kept) {
      if (this.kept.size <= mostKept) break;
      this.kept.delete(oldPath);
      URL.revokeObjectURL(oldUrl);
    }
  }
}
