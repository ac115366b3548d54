// What Teach remembers: the assignments that were set, their hand-ins, and what pupils' programs did.
import { storedFormat } from '../../../formats/stored-json';
import { LINK_VERSION } from '../../../links/explore-link';
import { idOf, type Assignment } from '../../../teaching/homework/assignment';
import { readAssignment, writeAssignment } from '../../../teaching/homework/assignment-link';
import { SET_ASSIGNMENT, type Backup } from '../../../teaching/homework/backup';
import {
  COLLECTED,
  rowFor,
  versionOf,
  type Collected,
  type Version,
} from '../../../teaching/homework/class-list';
import { PROGRAM_RESULT, programId, type ProgramResult } from '../../../teaching/homework/mark-program';
import type { Program } from '../../../teaching/programs/runner';
import { lessonDrafts } from '../../parts/lessons/lesson-drafts';
import { Records } from '../../platform/records.svelte';

const assignments = new Records('set/', storedFormat(1, SET_ASSIGNMENT), { isWork: true });
/** In these two, an id is the assignment's id, a space, and the record's own id. */
const handIns = new Records('hand-in/', storedFormat(1, COLLECTED), { isWork: true });
const results = new Records('result/', storedFormat(1, PROGRAM_RESULT));

const unpacked = new WeakMap<Collected, Version | undefined>();

export interface SavedAssignment {
  id: string;
  assignment: Assignment;
  query: string;
  at: number;
}

export const collectLink = (id: string): string => `#/collect?v=${LINK_VERSION}&set=${id}`;

export const isSaved = (id: string): boolean => assignments.get(id) !== undefined;

export const isAllStored = (): boolean => assignments.isStored() && handIns.isStored() && results.isStored();

export const countUnreadable = (): number =>
  assignments.countUnreadable() + handIns.countUnreadable() + lessonDrafts.countUnreadable();

export function savedAssignment(id: string): SavedAssignment | undefined {
  const saved = assignments.get(id);
  const read = saved && readAssignment(saved.query);
  return saved && read?.problems.length === 0 ? { ...saved, id, assignment: read.assignment } : undefined;
}

/** The latest first. */
export function savedAssignments(): SavedAssignment[] {
  return assignments
    .entries()
    .flatMap(([id]) => savedAssignment(id) ?? [])
    .sort((one, other) => other.at - one.at);
}

export function saveAssignment(assignment: Assignment): void {
  const id = idOf(assignment);
  if (!isSaved(id)) assignments.set(id, { query: writeAssignment(assignment), at: Date.now() });
}

export function removeAssignment(id: string): void {
  for (const records of [handIns, results])
    for (const [own] of records.entries(`${id} `)) records.remove(own);
  assignments.remove(id);
}

export const countHandIns = (id: string): number => handIns.entries(`${id} `).length;

/** In the order in which they were collected. */
export function versionsFor(id: string): Version[] {
  const versions = handIns.entries(`${id} `).flatMap(([own, collected]) => {
    if (!unpacked.has(collected)) unpacked.set(collected, versionOf(own.slice(id.length + 1), collected));
    return unpacked.get(collected) ?? [];
  });
  return versions.sort((one, other) => one.at - other.at);
}

export function saveVersion(id: string, { id: own, text, at, row, isChosen }: Version): void {
  handIns.set(`${id} ${own}`, { text, at, row, isChosen });
}

export const removeVersion = (id: string, version: Version): void => handIns.remove(`${id} ${version.id}`);

export const resultOf = (id: string, program: Program): ProgramResult | undefined =>
  results.get(`${id} ${programId(program)}`);

export function saveResult(id: string, program: Program, result: ProgramResult): void {
  results.set(`${id} ${programId(program)}`, result);
}

export function wholeBackup(): Backup {
  return {
    assignments: Object.fromEntries(assignments.entries()),
    handIns: Object.fromEntries(handIns.entries()),
    results: Object.fromEntries(results.entries()),
    lessonDrafts: Object.fromEntries(lessonDrafts.entries()),
  };
}

function addMissing<Value>(records: Records<Value>, values: Record<string, Value>): number {
  const missing = Object.entries(values).filter(([id]) => !records.get(id));
  for (const [id, value] of missing) records.set(id, value);
  return missing.length;
}

/** Moves a backup's hand-ins into the rows that their pupils already have here. */
function inExistingRows(backup: Backup): Backup['handIns'] {
  const placed = { ...backup.handIns };
  for (const id of Object.keys(backup.assignments)) {
    const present = versionsFor(id);
    for (const [own, collected] of Object.entries(placed).filter(([key]) => key.startsWith(`${id} `))) {
      const handIn = present.length > 0 && versionOf(own, collected)?.handIn;
      placed[own] = { ...collected, row: (handIn && rowFor(handIn, present)) || collected.row };
    }
  }
  return placed;
}

/** Adds what is missing, and returns the counts. A draft that differs from the one here is kept beside it. */
export function restore(backup: Backup): { assignments: number; handIns: number; drafts: number } {
  const present = Object.values(lessonDrafts.all);
  const drafts = Object.entries(backup.lessonDrafts).filter(([, { source }]) => !present.includes(source));
  for (const [key, draft] of drafts) lessonDrafts.set(lessonDrafts.freshKey(key), draft);
  addMissing(results, backup.results);
  return {
    assignments: addMissing(assignments, backup.assignments),
    handIns: addMissing(handIns, inExistingRows(backup)),
    drafts: drafts.length,
  };
}
