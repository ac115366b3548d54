import * as v from 'valibot';
import { oneOf, wholeNumber, type Field } from '../../formats/fields';
import { LINK_VERSION, VERSION } from '../../links/explore-link';
import { writeQuery, type Parameters } from '../../links/parameters';
import { SEED } from '../../links/setup-parameters';
import { ACTIVITIES } from './activities';
import { MISTAKES, type MistakeKind } from './mistakes';
import type { Activity, Level } from './task';

const MAX_ENTRIES = 2000;

/** Identifies one exercise. */
export interface PracticeChoice {
  activity: Activity;
  level: Level;
  seed: number;
}

/** A mistake or a use of help. `turn` is the number of moves before it. */
export interface PracticeEvent {
  turn: number;
  kind: MistakeKind | 'hint' | 'shown';
}

function listOf<Item>(item: Field<Item>): Field<Item[]> {
  return v.pipe(
    v.string(),
    v.transform((text) => text.split(',')),
    v.maxLength(MAX_ENTRIES, `a list of at most ${MAX_ENTRIES}`),
    v.array(item),
  );
}

/** A cell, an option, a number, or a row of a matrix as digits. */
export const MOVE = wholeNumber(0, 99_999_999);
export const MOVES = listOf(MOVE);

export const SLIPS: Field<PracticeEvent[]> = listOf(
  v.pipe(
    v.string(),
    v.transform((text) => text.split('.')),
    v.strictTuple(
      [wholeNumber(0, 9999), oneOf([...(Object.keys(MISTAKES) as MistakeKind[]), 'hint', 'shown'])],
      'a turn and a kind of slip',
    ),
    v.transform(([turn, kind]) => ({ turn, kind })),
  ),
);

/** Undefined where the link names no task, and so means the list of them. */
export function readPracticeChoice(parameters: Parameters): PracticeChoice | undefined {
  parameters.read('v', VERSION, LINK_VERSION);
  const id = parameters.read('task', oneOf(ACTIVITIES.map((activity) => activity.id)), undefined);
  const level = parameters.read('level', wholeNumber(1, 3), 1) as Level;
  const seed = parameters.read('seed', SEED, 1);
  const activity = ACTIVITIES.find((candidate) => candidate.id === id);
  return activity && { activity, level, seed };
}

/** `work` is what the learner has done so far. Its empty texts are left out. */
export function writePracticeLink(
  { activity, level, seed }: PracticeChoice,
  work: Record<string, string> = {},
): string {
  const texts = { v: LINK_VERSION, task: activity.id, level: `${level}`, seed: `${seed}`, ...work };
  return `#/practice${writeQuery(texts, Object.fromEntries(Object.keys(work).map((name) => [name, ''])))}`;
}
