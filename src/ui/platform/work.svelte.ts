import { untrack } from 'svelte';
import { createActor } from 'xstate';
import type { Job, Outcome } from '../../graph/job';
import { jobMachine, type Order } from '../../player/job-machine';

/** The job machine, as reactive state. */
export class Work {
  private readonly actor = createActor(jobMachine).start();
  isBusy = $state(false);
  /** From 0 to 1, where the job can tell. */
  share = $state<number>();

  constructor() {
    this.actor.subscribe((snapshot) => {
      this.isBusy = snapshot.matches('working');
      this.share = snapshot.context.share;
    });
    this.actor.on('news', ({ tell }) => tell());
  }

  /** In place of whatever was under way. A small job has ended before this returns. */
  start<Result>(order: Order<Result>): void {
    this.actor.send({ type: 'START', order });
  }

  /** As `start`, for a job that is not expected to fail. */
  run<Result>(job: Job<Result>, onDone: (result: Result) => void = () => {}): void {
    this.start({ job, onEnd: (outcome) => onDone(outcome()) });
  }

  cancel(): void {
    this.actor.send({ type: 'CANCEL' });
  }
}

/** For a component's set-up: a job's result. It begins again when what `begin` reads changes. */
export function awaited<Result>(begin: () => Job<Result>): { readonly result?: Result; work: Work } {
  const work = new Work();
  let outcome = $state.raw<Outcome<Result>>();
  $effect.pre(() => {
    const job = begin();
    untrack(() => work.start({ job, onEnd: (end) => (outcome = end) }));
    return () => work.cancel();
  });
  return {
    work,
    get result() {
      return outcome?.();
    },
  };
}
