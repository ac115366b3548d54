/**
 * Long work, as a generator that yields its progress from 0 to 1 (or nothing), so that the page can run it in slices.
 * It yields only after a real piece of work, so a small job ends at once.
 */
export type Job<Result = void> = Generator<number | undefined, Result, void>;

/** So many cells or steps are a few milliseconds of work. */
export const SLICE_SIZE = 16_384;

/** Runs a job to its end at once. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/** Works through the numbers below `count`, from one up to another, and yields between the pieces. */
export function* inSlices(count: number, work: (from: number, to: number) => void, piece = SLICE_SIZE): Job {
  for (let from = 0; from < count; from += piece) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + piece));
  }
}

/** A job whose progress counts as one of several equal parts. */
export function* asPart<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
    yield (index + (next.value ?? 0)) / count;
  }
}
