import { createActor } from 'xstate';
import { counted } from '../../../algorithms/words';
import { runner } from '../../parts/code-tools/program-runner';
import { trialMachine, type TrialRequest } from './trial-machine';

/** The trial machine, as reactive state. */
export class Trial {
  private readonly actor = createActor(trialMachine).start();
  private snapshot = $state.raw(this.actor.getSnapshot());
  private progress = $state.raw<{ share?: number; lines?: number }>({});
  private isPythonStarting = $state(false);
  private readonly stopWatching = runner.watchPython((isStarting) => (this.isPythonStarting = isStarting));

  readonly isBusy = $derived(!this.snapshot.matches('idle'));
  readonly share = $derived(this.progress.share);
  readonly label = $derived.by(() => {
    const { snapshot, progress } = this;
    if (this.isPythonStarting) return 'Starting Python';
    const checking = snapshot.matches('tracingFailure') ? 'Tracing the failure' : 'Checking';
    const stage = snapshot.matches('running') ? 'Running' : checking;
    return progress.lines === undefined ? stage : `${stage}, ${counted(progress.lines, 'line')} so far`;
  });

  constructor() {
    this.actor.subscribe((snapshot) => (this.snapshot = snapshot));
  }

  start(type: 'RUN' | 'CHECK', request: Omit<TrialRequest, 'onProgress'>): void {
    this.cancel();
    this.progress = {};
    const onProgress: TrialRequest['onProgress'] = (progress) =>
      (this.progress = { ...this.progress, ...progress });
    this.actor.send({ type, request: { ...request, onProgress } });
  }

  /** A traced run ends where it has got to, and is shown. Other work is dropped. */
  stop(): void {
    if (!runner.interrupt()) this.cancel();
  }

  cancel(): void {
    if (!this.actor.getSnapshot().matches('idle')) runner.stop();
    this.actor.send({ type: 'CANCEL' });
  }

  end(): void {
    this.cancel();
    this.stopWatching();
  }
}
