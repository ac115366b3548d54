import { untrack } from 'svelte';

/** While the run moves fast, words change this often: under three times a second, so that none of them flashes. */
const READING_INTERVAL_MS = 500;
/** Counted in frames, or a slow computer would take every frame for a rest. */
const FRAMES_OF_A_REST = 3;

/** The position that words speak of. The picture follows every frame, but text that did would be a blur. */
export class ReadingPace {
  position = $state(0);
  private caughtUpAt = -Infinity;
  private request = 0;

  follow(position: number, isFast: boolean): void {
    cancelAnimationFrame(this.request);
    const canWait = isFast && performance.now() - this.caughtUpAt < READING_INTERVAL_MS;
    this.catchUpAfter(canWait ? FRAMES_OF_A_REST : 0, position);
  }

  /** The value as it is now, but a view that asks for it is brought up to date only at this pace. */
  read<Value>(value: () => Value): Value {
    void this.position;
    return untrack(value);
  }

  private catchUpAfter(frames: number, position: number): void {
    if (frames > 0) {
      this.request = requestAnimationFrame(() => this.catchUpAfter(frames - 1, position));
    } else {
      this.caughtUpAt = performance.now();
      this.position = position;
    }
  }
}
