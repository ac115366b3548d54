import type { Timeline } from '../timeline/timeline';

const SLICE_MS = 10;
/** The first slice is longer, so that a classroom-sized run appears whole, without a progress bar. */
const FIRST_SLICE_MS = 40;
const STEPS_BETWEEN_CLOCK_READS = 2048;

function recordFor(timeline: Timeline, milliseconds: number): void {
  const deadline = performance.now() + milliseconds;
  do timeline.record(STEPS_BETWEEN_CLOCK_READS);
  while (timeline.status === 'recording' && performance.now() < deadline);
}

/**
 * Records one slice now and the rest in later tasks, so that the page stays live.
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
  recordFor(timeline, FIRST_SLICE_MS);
  scheduleNext();
  return () => clearTimeout(timer);
}
