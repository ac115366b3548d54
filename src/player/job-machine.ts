import { assign, emit, setup } from 'xstate';
import { inPieces, type Job, type Outcome } from '../graph/job';
import { jobClock } from './job-clock';

/** A job, and who is to hear of it. */
export interface Order<Result = unknown> {
  job: Job<Result>;
  onRest?(): void;
  onEnd(outcome: Outcome<Result>): void;
}

type JobEvent =
  | { type: 'START'; order: Order }
  | { type: 'CANCEL' }
  | { type: 'RESTED'; share?: number }
  | { type: 'ENDED'; outcome: Outcome<unknown> };

const NO_ORDER: Order = { job: inPieces(0, () => {}), onEnd() {} };

/** Runs all long work, one job at a time. A new job cancels the last, so no stale result can arrive. */
export const jobMachine = setup({
  types: {
    context: {} as { order: Order; share?: number },
    events: {} as JobEvent,
    // Listeners are called from outside, so that a fault in one does not stop the machine.
    emitted: {} as { type: 'news'; tell(): void },
  },
  actors: { jobClock },
}).createMachine({
  id: 'job',
  context: { order: NO_ORDER },
  initial: 'idle',
  on: {
    START: { target: '.working', actions: assign(({ event }) => ({ order: event.order, share: undefined })) },
    CANCEL: '.idle',
  },
  states: {
    // A finished job may hold a whole run, so it is let go of.
    idle: { entry: assign({ order: NO_ORDER }) },
    working: {
      invoke: { src: 'jobClock', input: ({ context }) => context.order.job },
      on: {
        RESTED: {
          actions: [
            assign({ share: ({ context, event }) => event.share ?? context.share }),
            emit(({ context: { order } }) => ({ type: 'news', tell: () => order.onRest?.() })),
          ],
        },
        ENDED: {
          target: 'idle',
          actions: emit(({ context: { order }, event }) => ({
            type: 'news',
            tell: () => order.onEnd(event.outcome),
          })),
        },
      },
    },
  },
});
