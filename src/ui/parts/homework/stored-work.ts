// Pupils' work as the browser keeps it: a record for each pupil on each assignment.
import * as v from 'valibot';
import { storedFormat } from '../../../formats/stored-json';
import { idOf, nameKey, PUPIL_NAME } from '../../../teaching/homework/assignment';
import { readAssignment } from '../../../teaching/homework/assignment-link';
import { latestParts } from '../../../teaching/homework/merge';
import { isSame, PUPIL_WORK, TIME, type PupilWork } from '../../../teaching/homework/work';
import { NOTES_BY_ITEM, workFromVersion1 } from '../../../teaching/homework/work-version-1';
import { Records } from '../../platform/records.svelte';
import { splitVersion1 } from '../../platform/split-stored';

export interface StoredWork extends PupilWork {
  /** When the pupil last opened it, or 0 once it has been put away. */
  openedAt: number;
}

/** A record's id is that of its assignment, a space, and a word of its own. */
export const works = new Records<StoredWork>(
  'homework/',
  storedFormat<StoredWork>(2, v.object({ ...PUPIL_WORK.entries, openedAt: TIME })),
  { isWork: true, merge: (ours, theirs) => ({ ...ours, parts: latestParts(ours.parts, theirs.parts) }) },
);

/** The links of the assignments that pupils have begun, by id. They may be long, so each is kept once. */
export const assignmentLinks = new Records('assignment/', storedFormat(1, v.object({ query: v.string() })));

export const assignmentIdOf = (workId: string): string => workId.split(' ')[0];

export const randomId = (): string => Math.random().toString(36).slice(2, 12);

/** It is made of the name where it can be, as in version 1, whose drafts are kept under it. */
export function freeId(assignmentId: string, name: string): string {
  const named = `${assignmentId} ${nameKey(name)}`;
  return works.get(named) ? `${assignmentId} ${randomId()}` : named;
}

const VERSION_1_OPEN = v.object({ query: v.string(), name: v.string() });

splitVersion1('homework', 'works', (id, notes, { open }) => {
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
  const present = works.get(id);
  if (present && isSame(present.parts, work.parts)) return true;
  // An older copy of the page may have been used since the last move. Its work is then kept beside the other.
  return works.set(freeId(assignmentId, key), work);
});
