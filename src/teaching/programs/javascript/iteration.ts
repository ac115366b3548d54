// Wraps what a loop or a `yield*` goes through, so that the tracer sees each turn.

interface CallStack<Call> {
  leave(call: Call): void;
  resume(call: Call): void;
}

function iterable(text: string, items: Iterable<unknown>): Iterable<unknown> {
  if (typeof items?.[Symbol.iterator] !== 'function') throw new TypeError(`${text} is not iterable`);
  return items;
}

export class Iteration<Call> {
  constructor(private readonly tracer: CallStack<Call>) {}

  /** The loop's own line runs again before each item but the first. */
  *each(text: string, again: () => void, items: Iterable<unknown>): Iterable<unknown> {
    for (const item of iterable(text, items)) {
      yield item;
      again();
    }
  }

  async *eachAwaited(call: Call, again: () => void, items: AsyncIterable<unknown>): AsyncIterable<unknown> {
    this.tracer.leave(call);
    for await (const item of items) {
      yield item;
      again();
      this.tracer.leave(call);
    }
  }

  /** For `yield*`: the outer generator is open whenever the inner one runs. */
  delegate(call: Call, text: string, items: Iterable<unknown>): Iterable<unknown> {
    const inner = iterable(text, items)[Symbol.iterator]();
    const forward = (method: keyof typeof inner): (typeof inner)['next'] | undefined =>
      inner[method] &&
      ((value) => {
        this.tracer.resume(call);
        const result = (inner as Required<typeof inner>)[method](value);
        if (!result.done) this.tracer.leave(call);
        return result;
      });
    const outer = { next: forward('next'), return: forward('return'), throw: forward('throw') };
    return { [Symbol.iterator]: () => outer as typeof inner };
  }

  *eachKey(again: () => void, object: object): Iterable<string> {
    for (const key in object) {
      yield key;
      again();
    }
  }
}
