import { untrack } from 'svelte';
import { asRefusal, InputError } from '../../../formats/input-error';
import type { Job } from '../../../graph/job';
import { openingLesson } from '../../../teaching/lessons/check-lesson';
import type { Lesson } from '../../../teaching/lessons/lesson';
import { Work } from '../../platform/work.svelte';

/** Checking waits for a pause in the typing. */
const PAUSE_MS = 300;

/** For a component's set-up: checks a lesson as its text changes. */
export class Proofreader {
  /** The last text that had no fault. */
  sound = $state.raw<{ source: string; lesson: Lesson }>();
  /** The fault of the latest text, or else its flaws. */
  faults = $state.raw<InputError[]>([]);
  readonly work = new Work();

  constructor(source: () => string) {
    $effect(() => {
      const text = source();
      const timer = setTimeout(
        () => this.work.run(this.checking(text)),
        untrack(() => this.sound) ? PAUSE_MS : 0,
      );
      return () => {
        clearTimeout(timer);
        this.work.cancel();
      };
    });
  }

  private *checking(source: string): Job {
    try {
      const lesson = yield* openingLesson(source);
      this.sound = { source, lesson };
      this.faults = lesson.flaws;
    } catch (error) {
      this.faults = [asRefusal(error)];
    }
  }
}
