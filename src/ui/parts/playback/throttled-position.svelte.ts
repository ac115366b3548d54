import { untrack } from 'svelte';

/** While the run moves fast, text changes this often: under three times a second, so that it does not flash. */
const THROTTLE_MS = 500;
/** Text catches up after this many frames with no move. A timeout would expire within one frame on a slow computer. */
const IDLE_FRAMES = 3;

/** The position for text to show. The picture follows every frame, but text that did would be unreadable. */
export class ThrottledPosition {
  position = $state(0);
  private caughtUpAt = -Infinity;
  private request = 0;

  follow(position: number, isFast: boolean): void {
    cancelAnimationFrame(this.request);
    const canWait = isFast && performance.now() - this.caughtUpAt < THROTTLE_MS;
    this.catchUpAfter(canWait ? IDLE_FRAMES : 0, position);
  }

  /** Returns the current value, but an effect that reads it reruns only at the throttled rate. */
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
