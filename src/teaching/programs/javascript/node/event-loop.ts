// A script's timers. They fire in their order, on a clock that jumps to the next one.
type Callback = (...args: unknown[]) => void;

/** The command's worker is given `setImmediate`, and a browser's has message channels. */
function turnTaker(): (callback: () => void) => void {
  const { setImmediate } = self as unknown as { setImmediate?: (callback: () => void) => void };
  if (setImmediate) return setImmediate;
  const { port1, port2 } = new MessageChannel();
  return (callback) => {
    port1.onmessage = callback;
    port2.postMessage(null);
  };
}

const takeTurn = turnTaker();

/** Waits until every promise that can go on has done so. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => takeTurn(() => resolve()));

export class Timer {
  isReferenced = true;

  constructor(
    public time: number,
    readonly act: () => void,
    readonly interval?: number,
  ) {}

  ref(): this {
    this.isReferenced = true;
    return this;
  }

  unref(): this {
    this.isReferenced = false;
    return this;
  }
}

export class EventLoop {
  private now = 0;
  /** In the order in which they will fire. */
  private timers: Timer[] = [];
  private readonly ticks: (() => void)[] = [];

  readonly functions = {
    setTimeout: (callback: Callback, delay?: number, ...args: unknown[]) => this.start(callback, delay, args),
    setInterval: (callback: Callback, delay?: number, ...args: unknown[]) =>
      this.start(callback, delay, args, true),
    setImmediate: (callback: Callback, ...args: unknown[]) => this.defer(() => callback(...args)),
    clearTimeout: (timer: unknown) => this.clear(timer),
    clearInterval: (timer: unknown) => this.clear(timer),
    clearImmediate: (timer: unknown) => this.clear(timer),
    queueMicrotask: (callback: Callback) => void Promise.resolve().then(() => this.perform(callback)),
  };

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Runs some of the program, and then what it passed to `process.nextTick`. */
  perform(act: () => void): void {
    try {
      act();
      while (this.ticks.length > 0) this.ticks.shift()?.();
    } catch (error) {
      this.ticks.length = 0;
      this.onError(error);
    }
  }

  nextTick(act: () => void): void {
    this.ticks.push(act);
    // It may have been called from a promise's callback, which `perform` does not see.
    this.functions.queueMicrotask(() => {});
  }

  defer(act: () => void): Timer {
    return this.add(new Timer(this.now, act));
  }

  /** Fires timers until none is left. */
  async run(beforeEach: () => void, isStopped: () => boolean): Promise<void> {
    await nextTurn();
    while (!isStopped() && this.timers.some(({ isReferenced }) => isReferenced)) {
      const timer = this.timers.shift() as Timer;
      this.now = timer.time;
      if (timer.interval) this.add(Object.assign(timer, { time: this.now + timer.interval }));
      this.perform(() => {
        beforeEach();
        timer.act();
      });
      await nextTurn();
    }
    // A browser reports a rejection that nothing handles in a turn of its own.
    await nextTurn();
  }

  private start(callback: Callback, delay: unknown, args: unknown[], repeats = false): Timer {
    if (typeof callback !== 'function') throw new TypeError('The "callback" argument must be a function.');
    const wait = Math.max(1, Number(delay) || 1);
    return this.add(new Timer(this.now + wait, () => callback(...args), repeats ? wait : undefined));
  }

  private add(timer: Timer): Timer {
    this.timers.splice(this.timers.findLastIndex(({ time }) => time <= timer.time) + 1, 0, timer);
    return timer;
  }

  private clear(timer: unknown): void {
    this.timers = this.timers.filter((other) => other !== timer);
  }
}
