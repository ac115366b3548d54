import type { Job } from '../../../graph/job';
import type { Draft } from '../../../teaching/draft';
import type { Assignment } from '../../../teaching/homework/assignment';
import type { HandIn } from '../../../teaching/homework/hand-in';
import { mergeVersions } from '../../../teaching/homework/merge';
import { isSame } from '../../../teaching/homework/work';
import { addDrafts, draftsOf, setDrafts } from '../../parts/code-tools/program-drafts';
import { homework, type WorkRecord } from '../../parts/homework/homework.svelte';
import { Work } from '../../platform/work.svelte';

/** The state before and after the last merge, for Undo. It is module state so that it outlives the screen. */
let lastMerge = $state.raw<{ work: WorkRecord; drafts: Record<string, Draft>; after: unknown }>();

const currentState = (): unknown => [homework.owner, homework.work?.parts, draftsOf(homework.owner)];

/** Opens a pupil's hand-ins, merged with their work in this browser if they have any. */
export class HandInMerger {
  readonly work = new Work();

  constructor(
    private readonly assignment: Assignment,
    private readonly onopen: () => void,
  ) {}

  from(handIns: readonly HandIn[], local?: WorkRecord): void {
    this.work.run(this.mergeHandIns(handIns, local), this.onopen);
  }

  /** False once the pupil has done more work, which an undo would lose. */
  get canUndo(): boolean {
    return lastMerge !== undefined && isSame(lastMerge.after, currentState());
  }

  undo(): void {
    if (!lastMerge || !this.canUndo) return;
    homework.open(this.assignment, lastMerge.work);
    setDrafts(homework.owner, lastMerge.drafts);
    lastMerge = undefined;
  }

  private *mergeHandIns(handIns: readonly HandIn[], local?: WorkRecord): Job {
    const versions = [...handIns, ...(local ? [local] : [])].map(({ parts }) => parts);
    const parts = yield* mergeVersions(this.assignment, versions);
    // The hand-in's pupil id is kept, so that Collect groups the next hand-in with it.
    const { pupil } = handIns[handIns.length - 1];
    const name = local && local.openedAt > 0 ? local.pupil.name : pupil.name;
    // Several merges in a row are undone as one.
    const before = this.canUndo ? lastMerge : local && { work: local, drafts: draftsOf(local.id) };
    homework.open(this.assignment, { id: local?.id, pupil: { ...pupil, name }, parts });
    for (const { drafts = {} } of handIns) addDrafts(homework.owner, drafts);
    lastMerge = before && { ...before, after: currentState() };
  }
}
