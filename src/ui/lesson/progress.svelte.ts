import { readProgress, writeProgress, type Progress } from '../../lesson/progress';
import { recall, store } from '../host';
import type { Entry } from './shelf.svelte';

/** How far the learner has got. Where storage is blocked it lasts as long as the page. */
class KeptProgress {
  lessons = $state.raw(readProgress(recall('localStorage', 'progress')));

  constructor() {
    // Or this tab's next write would undo what another has done.
    addEventListener('storage', () => (this.lessons = readProgress(recall('localStorage', 'progress'))));
  }

  /** The stop to open a lesson at. */
  resumeAt({ slug, lesson }: Entry): number {
    const stop = this.lessons[slug]?.stop ?? 1;
    return stop > lesson.stops.length ? 1 : stop;
  }

  reach(slug: string, stop: number, isEnd: boolean): void {
    this.set({ ...this.lessons, [slug]: { stop, done: isEnd || this.lessons[slug]?.done === true } });
  }

  reset(): void {
    this.set({});
  }

  private set(lessons: Progress): void {
    this.lessons = lessons;
    store('localStorage', 'progress', writeProgress(lessons));
  }
}

export const progress = new KeptProgress();
