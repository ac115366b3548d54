import type { Job } from '../../../maze/job';
import {
  idOf,
  itemKey,
  pupilKey,
  seedFor,
  slugOf,
  type Assignment,
  type Item,
} from '../../../teaching/homework/assignment';
import { readAssignment, writeAssignment } from '../../../teaching/homework/assignment-link';
import { totalOf, type Mark } from '../../../teaching/homework/mark';
import { isBareScore, marking } from '../../../teaching/homework/marking';
import { readSuspended, writeSuspended } from '../../../teaching/homework/scorm';
import { readStoredWork, writeStoredWork, type Notes, type PupilWork } from '../../../teaching/homework/work';
import type { PracticeChoice } from '../../../teaching/practice/practice-link';
import { Kept } from '../../platform/kept.svelte';
import { Lms } from '../../platform/lms';
import { packagedAssignment } from '../../platform/page-source';
import { Work } from '../../platform/work.svelte';

/** Where a screen notes what the pupil does on one item. */
export interface WorkPage {
  /** Stands for the assignment and the pupil. */
  readonly owner: string;
  readonly notes: Notes;
  write(notes: Notes): void;
}

/** The assignment that a pupil has open, and their work on it. It is kept in the browser, or by a course site. */
class Homework {
  readonly lms = packagedAssignment ? Lms.connect() : undefined;
  /** Whether the course site took the last report. */
  isReported = $state(true);
  private readonly kept = new Kept('homework', readStoredWork, writeStoredWork);
  private inLms = $state.raw(readSuspended(this.lms?.suspended ?? ''));
  private readonly reporter = new Work();
  private readonly marks = new Map<string, { of: string; mark: Mark }>();

  private readonly open = $derived(
    this.lms && packagedAssignment
      ? { query: packagedAssignment, name: this.lms.pupil || 'You' }
      : this.kept.value.open,
  );
  private readonly query = $derived(this.open?.query);
  readonly assignment = $derived(
    this.query === undefined ? undefined : readAssignment(this.query).assignment,
  );
  readonly name = $derived(this.open?.name ?? '');
  readonly link = $derived(`#/assignment?${this.query}`);
  private readonly key = $derived(this.assignment ? `${idOf(this.assignment)} ${pupilKey(this.name)}` : '');
  readonly work: PupilWork = $derived(this.lms ? this.inLms : (this.kept.value.works[this.key] ?? {}));

  get isStored(): boolean {
    return this.kept.isStored;
  }

  /** `earlier` is work from a hand-in. Of two notes on one item, the longer stays. */
  begin(assignment: Assignment, name: string, earlier: PupilWork = {}): void {
    this.kept.update((stored) => ({ ...stored, open: { query: writeAssignment(assignment), name } }));
    for (const [key, notes] of Object.entries(earlier))
      if (notes.length > (this.work[key]?.length ?? 0)) this.write(key, notes);
  }

  /** The work stays, for whoever gives that name again. */
  leave(): void {
    this.kept.update((stored) => ({ ...stored, open: null }));
  }

  lessonItem(slug: string): (Item & { kind: 'lesson' | 'own' }) | undefined {
    const lessons = this.assignment?.items.filter((item) => item.kind === 'lesson' || item.kind === 'own');
    return lessons?.find((item) => slugOf(item) === slug);
  }

  pageOf(item?: Item): WorkPage | undefined {
    const [key, owner] = [item && itemKey(item), this.key];
    if (!key || !this.assignment?.items.some((each) => itemKey(each) === key)) return undefined;
    const notes = (): Notes => this.work[key] ?? [];
    return {
      owner,
      get notes() {
        return notes();
      },
      // Another tab may have opened another pupil's work since.
      write: (next) =>
        void (owner === this.key && !isBareScore(notes()) && next !== notes() && this.write(key, next)),
    };
  }

  /** Only the pupil's own maze counts. */
  pageOfPractice({ activity, level, seed }: PracticeChoice): WorkPage | undefined {
    const item = { kind: 'practice', activity, level } as const;
    return seed === seedFor(this.name, item) ? this.pageOf(item) : undefined;
  }

  *marking(): Job<Mark[]> {
    const { name, work, assignment } = this;
    const marks = [];
    for (const item of assignment?.items ?? []) {
      const key = itemKey(item);
      const of = JSON.stringify([name, work[key]]);
      const known = this.marks.get(key);
      const mark = known?.of === of ? known.mark : yield* marking(item, name, work[key], true);
      this.marks.set(key, { of, mark });
      marks.push(mark);
    }
    return marks;
  }

  private write(key: string, notes: Notes): void {
    const { lms, assignment } = this;
    if (!lms || !assignment)
      return this.kept.update((stored) => ({
        ...stored,
        works: { ...stored.works, [this.key]: { ...stored.works[this.key], [key]: notes } },
      }));
    this.inLms = { ...this.inLms, [key]: notes };
    this.reporter.run(this.marking(), (marks) => {
      const { done, percent } = totalOf(marks);
      this.isReported = lms.report(
        writeSuspended(assignment, this.inLms, marks),
        percent,
        done === marks.length,
      );
    });
  }
}

export const homework = new Homework();
