import { PROGRESS_FORMAT, type Progress } from '../../../teaching/lessons/progress';
import { Records } from '../../platform/records.svelte';
import type { Entry } from './lesson-store.svelte';

/** How far the learner has got. */
class StoredProgress {
  private readonly stored = new Records('progress', PROGRESS_FORMAT);
  readonly lessons: Progress = $derived(this.stored.get()?.lessons ?? {});

  /** The stop to open a lesson at. */
  resumeAt({ slug, preview }: Entry): number {
    const stop = this.lessons[slug]?.stop ?? 1;
    return stop > preview.stopCount ? 1 : stop;
  }

  /** The lesson last worked on, or once that is done the next one that is not. */
  upNext(entries: readonly Entry[]): Entry {
    const latest = Object.keys(this.lessons).at(-1);
    const index = entries.findIndex(({ slug }) => slug === latest);
    const from = Math.max(0, index);
    return [...entries.slice(from), ...entries].find(({ slug }) => !this.lessons[slug]?.done) ?? entries[0];
  }

  record(slug: string, stop: number, isEnd: boolean): void {
    this.stored.update('', (stored) => {
      const { [slug]: before, ...others } = stored?.lessons ?? {};
      // The latest goes last.
      return { lessons: { ...others, [slug]: { stop, done: isEnd || before?.done === true } } };
    });
  }

  reset(): void {
    this.stored.remove('');
  }
}

export const progress = new StoredProgress();
