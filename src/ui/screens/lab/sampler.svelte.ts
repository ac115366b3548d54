import SamplingWorker from './worker?worker&inline';
import type { Report, Result, Sampling } from '../../../teaching/lab/sampling';

/** The results outlive the screen, so that a look at a maze and Back samples nothing again. */
let lastResults: Record<string, Result> = {};

/** Does tasks one after another off the main thread. A result is filed under its task, so none can go stale. */
export class Sampler {
  /** The task in hand, and the share of it that is done. */
  current = $state.raw<{ task: Sampling; share: number } | null>(null);
  failure = $state<string | null>(null);

  private results = $state.raw(lastResults);
  private worker: Worker | undefined;

  resultOf(task: Sampling): Result | undefined {
    return this.results[JSON.stringify(task)];
  }

  /** Drops the results of all other tasks. */
  keepOnly(tasks: readonly Sampling[]): void {
    const keys = tasks.map((task) => JSON.stringify(task));
    this.keep(Object.fromEntries(Object.entries(this.results).filter(([key]) => keys.includes(key))));
  }

  /** Does those of the tasks that have no result yet, in place of whatever was under way. */
  start(tasks: readonly Sampling[]): void {
    this.cancel();
    this.failure = null;
    try {
      this.continueWith(tasks);
    } catch (error) {
      this.fail(String(error));
    }
  }

  cancel(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.current = null;
  }

  private keep(results: Record<string, Result>): void {
    this.results = lastResults = results;
  }

  private continueWith(tasks: readonly Sampling[]): void {
    const task = tasks.find((candidate) => !this.resultOf(candidate));
    if (!task) return this.cancel();
    this.current = { task, share: 0 };
    this.worker ??= new SamplingWorker();
    this.worker.onerror = ({ message }) =>
      this.fail(message || 'this page may not start a background worker.');
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (typeof data === 'number') {
        this.current = { task, share: data };
      } else {
        this.keep({ ...this.results, [JSON.stringify(task)]: data });
        this.continueWith(tasks);
      }
    };
    this.worker.postMessage(task);
  }

  private fail(reason: string): void {
    this.cancel();
    this.failure = `Sampling stopped: ${reason}`;
  }
}
