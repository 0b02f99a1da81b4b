import { isLost, outageCount } from "./link";
import { refusedWith, unreachable } from "./request";
import { sleep } from "./sleep";

interface Job {
  work: () => Promise<unknown>;
  /** How many there had been when it was asked for. It is not carried over another. */
  outages: number;
  resolve: () => void;
  reject: (error: unknown) => void;
}

const triesWhenLimited = 8;
const limitedPauseMs = 250;

/** Sends changes in order, one at a time. Of those that wait under one key, only the last goes. */
export class Lane {
  private readonly waiting = new Map<unknown, Job>();
  private busy = false;

  /** `gapMs` gives the least time from the start of one request to the next. */
  constructor(private readonly gapMs: () => number = () => 0) {}

  /** Settles when the work is done, or has been replaced. */
  add(key: unknown, work: Job["work"]): Promise<void> {
    if (isLost()) return Promise.reject(unreachable());
    this.waiting.get(key)?.resolve();
    this.waiting.delete(key);
    return new Promise((resolve, reject) => {
      this.waiting.set(key, { work, outages: outageCount(), resolve, reject });
      if (!this.busy) void this.drain();
    });
  }

  private async drain() {
    this.busy = true;
    for (const [key, job] of this.waiting) {
      this.waiting.delete(key);
      const gap = sleep(this.gapMs());
      await this.attempt(key, job).then(job.resolve, job.reject);
      await gap;
    }
    this.busy = false;
  }

  private async attempt(key: unknown, job: Job) {
    for (let tries = 1; !this.waiting.has(key); tries++) {
      if (job.outages !== outageCount()) throw unreachable();
      try {
        await job.work();
        return;
      } catch (error) {
        if (!refusedWith(error, 429) || tries === triesWhenLimited) throw error;
        await sleep(limitedPauseMs);
      }
    }
  }
}
