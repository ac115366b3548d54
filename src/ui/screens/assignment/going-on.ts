import type { Job } from '../../../maze/job';
import type { Assignment } from '../../../teaching/homework/assignment';
import type { HandIn } from '../../../teaching/homework/hand-in';
import { merging } from '../../../teaching/homework/merge';
import { homework, type FoundWork } from '../../parts/homework/homework.svelte';

/** Opens the best of a pupil's hand-ins and of their work in this browser, if they have any. */
export function* goingOn(assignment: Assignment, handIns: readonly HandIn[], here?: FoundWork): Job {
  const versions = [...handIns, ...(here ? [here] : [])];
  const parts = yield* merging(
    assignment,
    versions.map((version) => version.parts),
  );
  // The hand-in's id goes on, so that Collect knows the next one for the same pupil's.
  const { pupil } = handIns[handIns.length - 1];
  homework.open(assignment, {
    id: here?.id,
    pupil: { ...pupil, name: here?.pupil.name ?? pupil.name },
    parts,
  });
}
