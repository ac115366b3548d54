import type { Job } from '../../maze/job';
import { Memo, Newest, patiently } from '../../maze/memo';
import { BUILT_IN, builtInLesson } from '../lessons/built-in';
import { openingLesson } from '../lessons/check-lesson';
import type { Lesson } from '../lessons/lesson';
import { plainText } from '../lessons/markdown';
import { scoreLine } from '../programs/check';
import type { Program } from '../programs/runner';
import { itemKey, MOST_ITEMS, seedFor, slugOf, type Assignment, type Item } from './assignment';
import { NOT_BEGUN, type Mark } from './mark';
import { markingLesson } from './mark-lesson';
import { markingPractice } from './mark-practice';
import type { Notes, PupilWork } from './work';

const ownLessons = new Memo<string, Lesson>(new Newest(MOST_ITEMS));

/** A teacher's own is run from end to end first. It throws an InputError for a faulty one. */
export function* lessonOf(item: Item & { kind: 'lesson' | 'own' }): Job<Lesson> {
  if (item.kind === 'own')
    return yield* patiently(() => ownLessons.get(item.source, () => openingLesson(item.source)));
  return builtInLesson(item.slug)?.lesson ?? BUILT_IN[0].lesson;
}

/** What an item is called, and what kind of thing it is. */
export interface ItemLabel {
  title: string;
  kind: string;
}

export function* labelling(item: Item): Job<ItemLabel> {
  if (item.kind === 'practice') return { title: item.activity.title, kind: `Practice, level ${item.level}` };
  if (item.kind === 'code') return { title: item.task.title, kind: 'Program' };
  const { title, minutes } = yield* lessonOf(item);
  return { title: plainText(title), kind: minutes ? `Lesson, ${minutes} min` : 'Lesson' };
}

export function* labellingAll({ items }: Assignment): Job<ItemLabel[]> {
  const labels = [];
  for (const item of items) {
    labels.push(yield* labelling(item));
    yield;
  }
  return labels;
}

export function programOf(item: Item, work: PupilWork): Program | undefined {
  const [language, source] = work[itemKey(item)] ?? [];
  return item.kind === 'code' && (language === 'python' || language === 'javascript') && source
    ? { task: item.task, language, source }
    : undefined;
}

export function markOfProgram(passed: number, total: number): Mark {
  return {
    ...NOT_BEGUN,
    status: passed === total ? 'done' : 'begun',
    right: passed,
    of: total,
    share: passed / total,
    summary: scoreLine({ passed, total }),
  };
}

/** Stands for the notes on a finished item, where there was no room to keep them. */
export const bareScore = ({ right, of }: Mark): Notes => [`=${right}/${of}`];

export const isBareScore = (notes: Notes): boolean => notes[0]?.startsWith('=');

/** A note such as "38/40" or "=5/6". */
function scoreIn(note = ''): Pick<Mark, 'right' | 'of'> | undefined {
  const [, right, of] = (/^=?(\d{1,4})\/(\d{1,4})$/.exec(note) ?? []).map(Number);
  return right <= of ? { right, of } : undefined;
}

function markOfBareScore({ right, of }: Pick<Mark, 'right' | 'of'>): Mark {
  return {
    ...NOT_BEGUN,
    status: 'done',
    right,
    of,
    share: of > 0 ? right / of : 1,
    summary: `${right} of ${of} right first time`,
  };
}

/** Only the pupil's own page `trusts` a score that it cannot work out again. */
export function* marking(item: Item, name: string, notes: Notes = [], trusts = false): Job<Mark> {
  if (notes.length === 0) return NOT_BEGUN;
  if (item.kind === 'code') {
    const [, , lastCheck] = notes;
    const score = trusts && scoreIn(lastCheck);
    return score && score.of > 0
      ? markOfProgram(score.right, score.of)
      : { ...NOT_BEGUN, status: 'begun', summary: 'Not run yet', awaitsRun: true };
  }
  const bare = trusts && isBareScore(notes) && scoreIn(notes[0]);
  if (bare) return markOfBareScore(bare);
  if (item.kind === 'practice') return yield* markingPractice({ ...item, seed: seedFor(name, item) }, notes);
  return yield* markingLesson(yield* lessonOf(item), slugOf(item), notes);
}
