// Pupils' work as the browser keeps it: a record for each pupil on each assignment.
import * as v from 'valibot';
import { storedFormat } from '../../../formats/stored-json';
import { finish } from '../../../graph/job';
import { idOf, itemFor, nameKey, PUPIL_NAME } from '../../../teaching/homework/assignment';
import { readAssignment } from '../../../teaching/homework/assignment-link';
import { latestParts, mergeVersions } from '../../../teaching/homework/merge';
import { PUPIL_WORK, TIME, type Parts, type PupilWork } from '../../../teaching/homework/work';
import { NOTES_BY_ITEM, workFromVersion1 } from '../../../teaching/homework/work-version-1';
import { migrateVersion1 } from '../../platform/migrate';
import { Records } from '../../platform/records.svelte';

export interface StoredWork extends PupilWork {
  /** When the pupil last opened it, or 0 once it has been put away. */
  openedAt: number;
}

/** For any record of a pupil's work. Where two tabs have changed it, each part is as it was changed last. */
export const WORK_OPTIONS = {
  isWork: true,
  merge: <Work extends PupilWork>(ours: Work, theirs: Work): Work => ({
    ...ours,
    parts: latestParts(ours.parts, theirs.parts),
  }),
};

/** A record's id is the assignment's id, a space, and a key for the pupil. */
export const workRecords = new Records<StoredWork>(
  'homework/',
  storedFormat<StoredWork>(2, v.object({ ...PUPIL_WORK.entries, openedAt: TIME })),
  WORK_OPTIONS,
);

/** The links of the assignments that pupils have begun, by id. They may be long, so each is kept once. */
export const assignmentLinks = new Records('assignment/', storedFormat(1, v.object({ query: v.string() })));

export const assignmentIdOf = (workId: string): string => workId.split(' ')[0];

export const randomId = (): string => Math.random().toString(36).slice(2, 12);

/** An unused id. It is based on the name if possible, since version 1 stored drafts under that id. */
export function freeId(assignmentId: string, name: string): string {
  const named = `${assignmentId} ${nameKey(name)}`;
  return workRecords.get(named) ? `${assignmentId} ${randomId()}` : named;
}

const VERSION_1_OPEN = v.object({ query: v.string(), name: v.string() });

/** Merges in work that an older release has continued since it was migrated. */
function merged(assignmentId: string, present: Parts, older: Parts): Parts {
  const query = assignmentLinks.get(assignmentId)?.query;
  const items = query
    ? readAssignment(query).assignment.items
    : Object.keys(older).flatMap((key) => itemFor(key) ?? []);
  return { ...older, ...present, ...finish(mergeVersions({ items }, [present, older])) };
}

migrateVersion1('homework', 'works', ({ id, value: notes, whole: { open } }) => {
  const assignmentId = assignmentIdOf(id);
  const key = id.slice(assignmentId.length + 1);
  const isOpen =
    v.is(VERSION_1_OPEN, open) &&
    nameKey(open.name) === key &&
    idOf(readAssignment(open.query).assignment) === assignmentId;
  // Only the open work has its name as it was typed.
  const name = v.safeParse(PUPIL_NAME, isOpen ? open.name : key || '?');
  if (!name.success || !v.is(NOTES_BY_ITEM, notes)) return false;
  const work = { ...workFromVersion1(name.output, notes), openedAt: Number(isOpen) };
  if (isOpen && !assignmentLinks.set(assignmentId, { query: open.query })) return false;
  return workRecords.update(id, (present) => {
    if (!present) return work;
    const parts = merged(assignmentId, present.parts, work.parts);
    return { ...present, openedAt: present.openedAt || work.openedAt, parts };
  });
});
