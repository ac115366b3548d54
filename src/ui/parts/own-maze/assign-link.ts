import { ownItem } from '../../../teaching/homework/assignment';
import { readAssignment, writeAssignment } from '../../../teaching/homework/assignment-link';
import type { OwnMaze } from '../../../teaching/own-maze/own-maze';
import type { Activity } from '../../../teaching/practice/task';
import { address } from '../../platform/address.svelte';

/** The assignment that this tab was last building, or else a new one, with one more task. */
export function assignLinkWith(activity: Activity, own: OwnMaze): string {
  const { title, items } = readAssignment(address.lastAt('/assign').split('?')[1] ?? '').assignment;
  return `#/assign?${writeAssignment({ title, items: [...items, ownItem(activity, own)] })}`;
}
