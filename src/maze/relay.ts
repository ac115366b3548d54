// `yield*` wakes every generator above an algorithm at each of its steps, which a profile shows to be a
// third of a long run. A relay hands an algorithm's steps straight on, and wakes its caller only at the end.
import type { Step, Steps } from './step';

/** Steps, or whole algorithms whose results are sent back in. */
export type Relay<Result> = Generator<Step | Steps<unknown>, Result, unknown>;

/** Within a relay, `yield* through(steps)` means what `yield* steps` would. */
export function* through<Result>(steps: Steps<Result>): Relay<Result> {
  return (yield steps) as Result;
}

class Relayed<Result> implements Steps<Result> {
  private inner: Steps<unknown> | undefined;

  constructor(private readonly outer: Relay<Result>) {}

  next(): IteratorResult<Step, Result> {
    for (;;) {
      const fromInner = this.inner?.next();
      if (fromInner && !fromInner.done) return fromInner;
      this.inner = undefined;
      const next = this.outer.next(fromInner?.value);
      if (next.done) return next;
      if ('kind' in next.value) return { done: false, value: next.value };
      this.inner = next.value;
    }
  }

  [Symbol.iterator](): this {
    return this;
  }
}

export function relay<Args extends unknown[], Result>(
  run: (...args: Args) => Relay<Result>,
): (...args: Args) => Steps<Result> {
  return (...args) => new Relayed(run(...args));
}
