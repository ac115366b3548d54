import type { Job } from '../../graph/job';
import { scoreLine } from '../programs/check';
import { isLesson, slugOf, type Item } from './assignment';
import { lessonOf } from './items';
import { NOT_BEGUN, type Mark, type MarkedPart } from './mark';
import { markLesson } from './mark-lesson';
import { markPractice } from './mark-practice';
import { bestProgram, CHECK_VERSION, type Part, type PartOf } from './work';

const NOT_RUN: Mark = { ...NOT_BEGUN, status: 'begun', summary: 'Not run yet', unmarked: 'not run' };
const ON_THE_SITE: Mark = {
  ...NOT_RUN,
  summary: 'Marked on the course site',
  unmarked: 'on the course site',
};

export function markOfProgram(passed: number, total: number): Mark {
  const status = passed === total ? 'done' : 'begun';
  const summary = scoreLine({ passed, total });
  return { status, right: passed, of: total, share: passed / total, summary, mistakes: [] };
}

/** Marks the answers and moves again, trusting no stored score. Runs no program. */
export function* markWithReplay(item: Item, part?: Part): Job<MarkedPart> {
  if (part?.kind === 'score') return { mark: ON_THE_SITE, replay: [] };
  if (item.kind === 'code' && part?.kind === 'program')
    return { mark: part.programs.some(({ source }) => source) ? NOT_RUN : ON_THE_SITE, replay: [] };
  if (item.kind === 'practice' && part && 'seed' in part) return yield* markPractice(item, part);
  if (isLesson(item) && part?.kind === 'lesson')
    return yield* markLesson(yield* lessonOf(item), slugOf(item), part);
  return { mark: NOT_BEGUN, replay: [] };
}

/** Drops the replay, which is large: it holds a recording for each move. */
export function* markItem(item: Item, part?: Part): Job<Mark> {
  return (yield* markWithReplay(item, part)).mark;
}

const SCORE_ONLY = '. Only its score is on this computer';

function markOfScore({ right, of }: PartOf<'score'>): Mark {
  const summary = (of > 0 ? `${right} of ${of} right first time` : 'Read to the end') + SCORE_ONLY;
  return { status: 'done', right, of, share: of > 0 ? right / of : 1, summary, mistakes: [] };
}

function markOfChecks({ programs }: PartOf<'program'>): Mark {
  const best = bestProgram(programs);
  if (!best) return NOT_BEGUN;
  const mark = markOfProgram(best.passed, best.total);
  if (best.checkVersion < CHECK_VERSION) mark.summary += ', by an earlier version of Check';
  if (!best.source) mark.summary += SCORE_ONLY;
  return mark;
}

/** For the pupil's own page, which trusts a stored score that it cannot recompute. */
export function* markOwnWork(item: Item, part?: Part): Job<Mark> {
  if (part?.kind === 'score') return markOfScore(part);
  return part?.kind === 'program' ? markOfChecks(part) : yield* markItem(item, part);
}
