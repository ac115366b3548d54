// Long work is written as a generator that rests now and then, so that whoever runs it can keep a page alive.

/** Work that is done elsewhere. It may report its progress, and is told if it is no longer wanted. */
export type Errand<Result> = (report: (share: number) => void, signal: AbortSignal) => Promise<Result>;

/** At a rest, a job may say what share of it is done, or name an errand to wait for. */
export type Rest = number | undefined | Errand<void>;

/** A job rests only after a real piece of work, so a small one never does, and its result comes at once. */
export type Job<Result = void> = Generator<Rest, Result, void>;

/** So many cells or steps are a few milliseconds of work. */
export const PIECE = 16_384;

/** Does a job here and now. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
    if (typeof next.value === 'function')
      throw new Error('This job must wait, so it cannot be done at once.');
  }
}

/** Works through the numbers below `count`, from one up to another, and rests between the pieces. */
export function* inPieces(count: number, work: (from: number, to: number) => void, piece = PIECE): Job {
  for (let from = 0; from < count; from += piece) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + piece));
  }
}

/** A job whose progress counts as one of several equal parts. */
export function* asPart<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  const ofWhole = (share = 0): number => (index + share) / count;
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
    const rest = next.value;
    yield typeof rest === 'function'
      ? (report, signal) => rest((share) => report(ofWhole(share)), signal)
      : ofWhole(rest);
  }
}

/** Gives a result again, or throws an error again. */
export type Outcome<Result> = () => Result;

export function failure(error: unknown): Outcome<never> {
  return () => {
    throw error;
  };
}

export function* waitFor<Result>(errand: Errand<Result>): Job<Result> {
  let outcome: Outcome<Result> = failure(new Error('The errand was not waited for.'));
  yield (report, signal) =>
    errand(report, signal).then(
      (result) => void (outcome = () => result),
      (error: unknown) => void (outcome = failure(error)),
    );
  return outcome();
}
