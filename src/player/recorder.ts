import type { Timeline } from '../run/timeline';

const SLICE_MS = 10;
/** The first slice is longer, so that a classroom-sized run appears whole, without a progress bar. */
const FIRST_SLICE_MS = 40;
/** A larger run could not finish in that slice, which would only add to the work of opening it. */
const MOST_CELLS_AT_ONCE = 40_000;
const STEPS_BETWEEN_CLOCK_READS = 2048;

function recordFor(timeline: Timeline, milliseconds: number): void {
  const deadline = performance.now() + milliseconds;
  let wasResting;
  do {
    const until = timeline.length + STEPS_BETWEEN_CLOCK_READS;
    // Stopping short means a pause, and long work may follow that deserves a task of its own.
    wasResting =
      timeline.record(STEPS_BETWEEN_CLOCK_READS).length < until &&
      timeline.plan.grid.size > MOST_CELLS_AT_ONCE;
  } while (timeline.status === 'recording' && !wasResting && performance.now() < deadline);
}

/**
 * Records a small run now, as far as one slice goes, and the rest in later tasks, so that the page stays live.
 * `onSlice` follows each of the later ones. The returned function cancels.
 */
export function recordInSlices(timeline: Timeline, onSlice: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const scheduleNext = (): void => {
    if (timeline.status !== 'recording') return;
    timer = setTimeout(() => {
      recordFor(timeline, SLICE_MS);
      scheduleNext();
      onSlice();
    });
  };
  if (timeline.plan.grid.size <= MOST_CELLS_AT_ONCE) recordFor(timeline, FIRST_SLICE_MS);
  scheduleNext();
  return () => clearTimeout(timer);
}
