import { untrack } from 'svelte';
import type { Job } from '../../graph/job';
import { Operation } from '../../player/operation';

interface Listeners {
  onProgress?(): void;
  /** Without this, an error ends at the error page. */
  onError?(error: unknown): void;
}

/** Runs one piece of long work at a time. A new one cancels the last, so no stale result can arrive. */
export class Work {
  isBusy = $state(false);
  /** From 0 to 1, where that is known. */
  share = $state<number>();
  private controller?: AbortController;

  start(work: (operation: Operation) => Promise<unknown>, { onProgress, onError }: Listeners = {}): void {
    this.controller?.abort();
    this.controller = new AbortController();
    this.isBusy = true;
    this.share = undefined;
    const { signal } = this.controller;
    const operation = new Operation(signal, (share) => {
      if (signal.aborted) return;
      if (share !== undefined) this.share = share;
      onProgress?.();
    });
    void work(operation)
      .catch((error: unknown) => {
        if (signal.aborted) return;
        if (!onError) throw error;
        onError(error);
      })
      .finally(() => {
        if (!signal.aborted) this.isBusy = false;
      });
  }

  /** A small job finishes, and calls `onDone`, before this returns. */
  run<Result>(job: Job<Result>, onDone?: (result: Result) => void, listeners?: Listeners): void {
    this.start((operation) => operation.run(this.deliver(job, operation.signal, onDone)), listeners);
  }

  cancel(): void {
    this.controller?.abort();
    this.isBusy = false;
  }

  private *deliver<Result>(job: Job<Result>, signal: AbortSignal, onDone?: (result: Result) => void): Job {
    const result = yield* job;
    signal.throwIfAborted();
    this.isBusy = false;
    onDone?.(result);
  }
}

/** A job's result as reactive state. Call it while a component initialises. It reruns when what `begin` reads changes. */
export function awaited<Result>(begin: () => Job<Result>): { readonly result?: Result; work: Work } {
  const work = new Work();
  let ended = $state.raw<{ result?: Result; error?: unknown }>({});
  $effect.pre(() => {
    const job = begin();
    untrack(() =>
      work.run(job, (result) => (ended = { result }), { onError: (error) => (ended = { error }) }),
    );
    return () => work.cancel();
  });
  return {
    work,
    get result() {
      if ('error' in ended) throw ended.error;
      return ended.result;
    },
  };
}
