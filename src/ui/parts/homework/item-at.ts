// Which part of an assignment an address shows.
import { Parameters } from '../../../links/parameters';
import {
  isLesson,
  itemKey,
  slugOf,
  type Assignment,
  type Item,
  type LessonItem,
} from '../../../teaching/homework/assignment';
import { readPracticeChoice } from '../../../teaching/practice/practice-link';
import { isOwnLink } from '../../../teaching/programs/own/own-link';
import { CODE_TASK, CODE_TASKS } from '../../../teaching/programs/tasks';
import type { Route } from '../../platform/address.svelte';

export function lessonIn({ items }: Assignment, slug: string): LessonItem | undefined {
  return items.filter(isLesson).find((item) => slugOf(item) === slug);
}

export function itemAt({ path, query }: Route, assignment: Assignment): Item | undefined {
  const [, screen, slug] = path.split('/');
  if (screen === 'lesson') return lessonIn(assignment, slug);
  const parameters = new Parameters(query);
  const choice = screen === 'practice' ? readPracticeChoice(parameters) : undefined;
  const shown: Item | undefined =
    screen === 'code' && !isOwnLink(query)
      ? { kind: 'code', task: parameters.read('task', CODE_TASK, CODE_TASKS[0]) }
      : choice && { kind: 'practice', ...choice };
  return shown && assignment.items.find((item) => itemKey(item) === itemKey(shown));
}

/** Whether an address may hold a pupil's answers, maze or program. A lesson's detour to Explore does. */
export const showsWork = (hash: string): boolean =>
  /^#\/(lesson\/|practice\?|code|explore\?.*\blesson=)/.test(hash);
