import type { Job } from '../graph/job';

const SLICE_MS = 16;
/** The first slice runs at once, and is longer, so that middling work needs no progress bar. */
const FIRST_SLICE_MS = 25;

/** Lets an async function report progress and be cancelled. After cancellation, `run` and `wait` throw. */
export class Operation {
  constructor(
    readonly signal: AbortSignal,
    /** From 0 to 1, where that is known. */
    readonly report: (share?: number) => void,
  ) {}

  /** Runs a job in slices, between which the page can draw and take input. */
  async run<Result>(job: Job<Result>): Promise<Result> {
    let deadline = performance.now() + FIRST_SLICE_MS;
    for (;;) {
      this.signal.throwIfAborted();
      const next = job.next();
      if (next.done) return next.value;
      if (performance.now() < deadline) continue;
      this.report(next.value);
      await new Promise((resolve) => setTimeout(resolve));
      deadline = performance.now() + SLICE_MS;
    }
  }

  /** Waits for work that takes no signal of its own. */
  async wait<Result>(promise: Promise<Result>): Promise<Result> {
    const result = await promise;
    this.signal.throwIfAborted();
    return result;
  }

  /** For work whose progress counts as one of several equal parts. */
  part(index: number, count: number): Operation {
    return new Operation(this.signal, (share = 0) => this.report((index + share) / count));
  }
}
