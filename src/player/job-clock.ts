import { fromCallback, type EventObject } from 'xstate';
import { failure, type Job } from '../graph/job';

const SLICE_MS = 16;
/** The first slice is done at once, and is longer, so that middling work needs no progress bar. */
const FIRST_SLICE_MS = 25;

/** Does a job in slices, between which the page lives. It sends RESTED after each, and at last ENDED. */
export const jobClock = fromCallback<EventObject, Job<unknown>>(({ input: job, sendBack }) => {
  const control = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const report = (share?: number): void => sendBack({ type: 'RESTED', share });

  function resume(): void {
    if (!control.signal.aborted) timer = setTimeout(() => slice(SLICE_MS));
  }

  function slice(milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    try {
      for (;;) {
        const { done, value } = job.next();
        if (done) return sendBack({ type: 'ENDED', outcome: () => value });
        if (typeof value === 'function') return void value(report, control.signal).then(resume);
        if (performance.now() < deadline) continue;
        resume();
        return report(value);
      }
    } catch (error) {
      sendBack({ type: 'ENDED', outcome: failure(error) });
    }
  }

  slice(FIRST_SLICE_MS);
  return () => {
    control.abort();
    clearTimeout(timer);
  };
});
