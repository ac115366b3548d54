// The lesson behind an item of an assignment, and what the item is called.
import { cached, LruCache } from '../../graph/cache';
import type { Job } from '../../graph/job';
import { BUILT_IN, builtInLesson } from '../lessons/built-in';
import { loadLesson } from '../lessons/check-lesson';
import type { Lesson } from '../lessons/lesson';
import { plainText } from '../lessons/markdown';
import { describeOwn } from '../own-maze/own-maze';
import { MAX_ITEMS, type Assignment, type Item, type LessonItem } from './assignment';

const ownLessons = new LruCache<string, Lesson>(MAX_ITEMS);

/** A teacher's own lesson is validated by running it first. Throws an InputError if it is faulty. */
export function* lessonOf(item: LessonItem): Job<Lesson> {
  if (item.kind === 'own') return yield* cached(ownLessons, item.source, () => loadLesson(item.source));
  return builtInLesson(item.slug)?.lesson ?? BUILT_IN[0].lesson;
}

export interface ItemLabel {
  title: string;
  kind: string;
}

export function* labelItem(item: Item): Job<ItemLabel> {
  if (item.kind === 'practice') {
    const { activity, level, own } = item;
    const which = own && activity.own ? ` on ${describeOwn(own, activity.own)}` : `, level ${level}`;
    return { title: activity.title, kind: `Practice${which}` };
  }
  if (item.kind === 'code') return { title: item.task.title, kind: 'Program' };
  const { title, minutes } = yield* lessonOf(item);
  return { title: plainText(title), kind: minutes ? `Lesson, ${minutes} min` : 'Lesson' };
}

export function* labelItems({ items }: Assignment): Job<ItemLabel[]> {
  const labels = [];
  for (const item of items) {
    labels.push(yield* labelItem(item));
    yield;
  }
  return labels;
}
