import type { Job } from '../../../maze/job';
import type { Assignment } from '../../../teaching/homework/assignment';
import type { HandIn } from '../../../teaching/homework/hand-in';
import { merging } from '../../../teaching/homework/merge';
import { addDrafts } from '../../parts/code-tools/program-drafts';
import { homework, type FoundWork } from '../../parts/homework/homework.svelte';
import { Work } from '../../platform/work.svelte';

/** Opens a pupil's hand-ins, merged with their work in this browser if they have any. */
export class GoingOn {
  readonly work = new Work();
  /** The work as it was before the last merge. */
  before = $state.raw<FoundWork>();

  constructor(
    private readonly assignment: Assignment,
    private readonly onopen: () => void,
  ) {}

  from(handIns: readonly HandIn[], here?: FoundWork): void {
    this.work.run(this.merging(handIns, here), this.onopen);
  }

  undo(): void {
    if (this.before) homework.open(this.assignment, this.before);
    this.before = undefined;
  }

  private *merging(handIns: readonly HandIn[], here?: FoundWork): Job {
    const versions = [...handIns, ...(here ? [here] : [])].map(({ parts }) => parts);
    const parts = yield* merging(this.assignment, versions);
    // The hand-in's id goes on, so that Collect knows the next one for the same pupil's.
    const { pupil } = handIns[handIns.length - 1];
    const name = here && here.openedAt > 0 ? here.pupil.name : pupil.name;
    homework.open(this.assignment, { id: here?.id, pupil: { ...pupil, name }, parts });
    for (const { drafts = {} } of handIns) addDrafts(homework.owner, drafts);
    this.before = here;
  }
}
