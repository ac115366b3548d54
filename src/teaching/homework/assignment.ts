import * as v from 'valibot';
import type { Field } from '../../formats/fields';
import { fingerprint, shortFingerprint } from '../../links/fingerprint';
import { builtInLesson } from '../lessons/built-in';
import { ACTIVITIES } from '../practice/activities';
import { LEVELS, type Activity, type Level } from '../practice/task';
import { CODE_TASKS, type CodeTask } from '../programs/tasks';

export const MOST_ITEMS = 30;
export const LONGEST_TITLE = 80;
export const LONGEST_PUPIL_NAME = 60;

export type Item =
  | { kind: 'lesson'; slug: string }
  | { kind: 'own'; source: string }
  | { kind: 'practice'; activity: Activity; level: Level }
  | { kind: 'code'; task: CodeTask };

export interface Assignment {
  title: string;
  items: readonly Item[];
}

function lineOfText(longest: number): Field<string> {
  const rule = `a text of 1 to ${longest} characters`;
  return v.pipe(
    v.string(),
    v.transform((text) =>
      text
        .normalize()
        .replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ')
        .trim(),
    ),
    v.nonEmpty(rule),
    v.maxLength(longest, rule),
  );
}

export const TITLE = lineOfText(LONGEST_TITLE);
export const PUPIL_NAME = lineOfText(LONGEST_PUPIL_NAME);

/** As a link writes it. Two items with one key are the same. */
export function itemKey(item: Item): string {
  if (item.kind === 'own') return `own.${shortFingerprint(item.source)}`;
  if (item.kind === 'practice') return `practice.${item.activity.id}.${item.level}`;
  return item.kind === 'lesson' ? `lesson.${item.slug}` : `code.${item.task.id}`;
}

/** Undefined for a key that means nothing. `sources` are the teacher's own lessons. */
export function itemFor(key: string, sources: readonly string[] = []): Item | undefined {
  const [kind, id = '', level] = key.split('.');
  const source = sources.find((each) => shortFingerprint(each) === id);
  const activity = ACTIVITIES.find((each) => each.id === id);
  const task = CODE_TASKS.find((each) => each.id === id);
  if (kind === 'lesson' && builtInLesson(id)) return { kind, slug: id };
  if (kind === 'own' && source) return { kind, source };
  if (kind === 'practice' && activity)
    return { kind, activity, level: LEVELS.find((each) => `${each}` === level) ?? 1 };
  return kind === 'code' && task ? { kind, task } : undefined;
}

export const itemsText = ({ items }: Assignment): string => items.map(itemKey).join();

/** The same for every copy of one assignment, and for no other. */
export const idOf = (assignment: Assignment): string =>
  shortFingerprint(`${assignment.title}\n${itemsText(assignment)}`);

/** Capitals, spaces and punctuation do not make another pupil. */
export const pupilKey = (name: string): string => name.toLowerCase().replace(/[\s\p{P}]/gu, '');

/** Each pupil has mazes of their own. Hand-ins depend on this, so it may not change. */
export function seedFor(name: string, item: Item): number {
  return fingerprint(`${pupilKey(name)} ${itemKey(item)}`) % 1_000_000;
}

/** The slug of a lesson's address. */
export function slugOf(item: Item & { kind: 'lesson' | 'own' }): string {
  return item.kind === 'lesson' ? item.slug : itemKey(item).replace('.', '-');
}
