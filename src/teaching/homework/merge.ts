// Two versions of a pupil's work as one. Each part keeps the better of the two, so no progress is lost.
import type { Job } from '../../graph/job';
import type { Lesson } from '../lessons/lesson';
import { isLesson, itemKey, type Assignment, type Item } from './assignment';
import { lessonOf } from './items';
import { markStop } from './mark-lesson';
import { markOwnWork } from './mark-item';
import { isSame, type Part, type PartOf, type Parts } from './work';

/** Compared in order, the most significant value first. */
type Rank = readonly (number | boolean)[];

function outranks(one: Rank, other: Rank): boolean {
  const at = one.findIndex((value, index) => value !== other[index]);
  return at >= 0 && one[at] > other[at];
}

const startsWith = (whole: readonly unknown[], start: readonly unknown[]): boolean =>
  isSame(whole.slice(0, start.length), start);

/** Whether `one` continues `other`. If so it wins, since an older hand-in must not erase a later mistake. */
function continues(one: Part, other: Part): boolean {
  if (one.kind === 'task' && other.kind === 'task')
    return one.seed === other.seed && startsWith(one.moves, other.moves);
  if (one.kind === 'line-up' && other.kind === 'line-up')
    return one.seed === other.seed && startsWith(one.answers, other.answers);
  return false;
}

function* mergeLesson(lesson: Lesson, earlier: PartOf<'lesson'>, later: PartOf<'lesson'>): Job<Part> {
  const stops = { ...earlier.stops, ...later.stops };
  for (const [index, stop] of lesson.stops.entries()) {
    const before = earlier.stops[index + 1];
    const after = later.stops[index + 1];
    if (!before || !after || startsWith(after, before)) continue;
    const one = yield* markStop(stop, before);
    const other = yield* markStop(stop, after);
    const isBetter = outranks([one.isRightFirst, one.isAnswered], [other.isRightFirst, other.isAnswered]);
    if (isBetter || startsWith(before, after)) stops[index + 1] = before;
  }
  return { ...later, stops };
}

/** Every program stays, since only running them can tell which is the best. */
function mergePrograms(earlier: PartOf<'program'>, later: PartOf<'program'>): Part {
  const all = [...earlier.programs, ...later.programs];
  const programs = all.filter((program, index) => {
    const isRepeated = all.slice(index + 1).some((other) => isSame(other, program));
    const isBare = program.source === '';
    const hasText = all.some((other) => other.source && isSame({ ...other, source: '' }, program));
    return !isRepeated && !(isBare && hasText);
  });
  return { ...later, programs };
}

function* rankOf(item: Item, part: Part): Job<Rank> {
  const { share, status, right } = yield* markOwnWork(item, part);
  return [share, status === 'done', right, part.kind !== 'score'];
}

function* mergePart(item: Item, earlier: Part, later: Part): Job<Part> {
  if (continues(later, earlier)) return later;
  if (continues(earlier, later)) return earlier;
  if (earlier.kind === 'program' && later.kind === 'program') return mergePrograms(earlier, later);
  if (earlier.kind === 'lesson' && later.kind === 'lesson' && isLesson(item))
    return yield* mergeLesson(yield* lessonOf(item), earlier, later);
  return outranks(yield* rankOf(item, earlier), yield* rankOf(item, later)) ? earlier : later;
}

/** Of equally good parts the later wins: by its time, or else by its place in `versions`. */
export function* mergeVersions({ items }: Pick<Assignment, 'items'>, versions: readonly Parts[]): Job<Parts> {
  const merged: Parts = {};
  for (const item of items) {
    const key = itemKey(item);
    const inOrder = versions.flatMap((parts) => parts[key] ?? []).sort((one, other) => one.at - other.at);
    for (const part of inOrder) {
      const soFar = merged[key];
      merged[key] = soFar ? yield* mergePart(item, soFar, part) : part;
    }
  }
  return merged;
}

/** Merges two tabs' copies of the same work, taking the latest change to each part. */
export function latestParts(one: Parts, other: Parts): Parts {
  const newer = Object.entries(one).filter(([key, part]) => (part?.at ?? 0) > (other[key]?.at ?? -1));
  return { ...other, ...Object.fromEntries(newer) };
}
