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

  /** The lesson last worked on, or once that is done the next one that is not. */
  upNext(entries: readonly Entry[]): Entry {
    const latest = Object.keys(this.lessons).at(-1);
    const from = Math.max(
      0,
      entries.findIndex(({ slug }) => slug === latest),
    );
    return [...entries.slice(from), ...entries].find(({ slug }) => !this.lessons[slug]?.done) ?? entries[0];
  }

  reach(slug: string, stop: number, isEnd: boolean): void {
    const { [slug]: before, ...others } = this.lessons;
    // The latest goes last.
    this.set({ ...others, [slug]: { stop, done: isEnd || before?.done === true } });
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
