// A pupil's raw answers and moves. Scores are stored only for programs, and for parts whose moves did not fit.
import * as v from 'valibot';
import { greatest, max } from 'd3-array';
import type { Attempt } from '../lessons/lesson-link';
import { LANGUAGES, type Language } from '../programs/protocol';
import { PUPIL_NAME } from './assignment';

/** Goes up whenever Check's mazes or verdicts change, since its scores then cannot be compared with earlier ones. */
export const CHECK_VERSION = 2;

const MAX_TRIES_PER_STOP = 6;
/** The latest time that a Date can hold. */
const MAX_TIME = 8.64e15;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** In milliseconds since 1970, and 0 where it is not known. */
export const TIME = v.pipe(COUNT, v.maxValue(MAX_TIME));

const STOP_TRY = v.union([
  v.literal('revealed'),
  v.object({ answer: v.nullable(v.number()), changes: v.string() }),
]);

const CHECKED_PROGRAM = v.object({
  language: v.picklist(Object.keys(LANGUAGES) as Language[]),
  /** Empty where a course site had no room for it. */
  source: v.string(),
  passed: COUNT,
  total: v.pipe(COUNT, v.minValue(1)),
  checkVersion: COUNT,
});

/** `at` is the time of the last change. Practice also has the seed of its maze, which comes from the pupil's name. */
const PART = v.variant('kind', [
  /** The stops that were seen, by number, each with its tries in order. */
  v.object({ kind: v.literal('lesson'), at: TIME, stops: v.record(v.string(), v.array(STOP_TRY)) }),
  v.object({
    kind: v.literal('task'),
    at: TIME,
    seed: COUNT,
    /** As `storedMove` gives them. */
    moves: v.array(v.union([COUNT, v.picklist(['help', 'undo'])])),
  }),
  /** The maze and its places are written as in a link. */
  v.object({
    kind: v.literal('challenge'),
    at: TIME,
    seed: COUNT,
    maze: v.string(),
    start: v.string(),
    goal: v.string(),
    help: v.picklist(['none', 'hint', 'shown']),
  }),
  v.object({ kind: v.literal('line-up'), at: TIME, seed: COUNT, answers: v.array(COUNT) }),
  /** The oldest comes first. */
  v.object({ kind: v.literal('program'), at: TIME, programs: v.array(CHECKED_PROGRAM) }),
  /** A finished part whose moves a course site had no room for. */
  v.object({ kind: v.literal('score'), at: TIME, right: COUNT, of: COUNT }),
]);

const PUPIL = v.object({
  /** Random, so that two pupils with the same name stay distinct. */
  id: v.string(),
  name: PUPIL_NAME,
  /** Seeds the pupil's mazes, and does not change when the name is corrected. */
  seedName: v.string(),
});

export const PUPIL_WORK = v.object({ pupil: PUPIL, parts: v.record(v.string(), PART) });

type CheckedProgram = v.InferOutput<typeof CHECKED_PROGRAM>;
/** The work on one item. */
export type Part = v.InferOutput<typeof PART>;
export type PartOf<Kind extends Part['kind']> = Extract<Part, { kind: Kind }>;
/** By the key of the item. */
export type Parts = Partial<Record<string, Part>>;

export interface PupilWork {
  pupil: v.InferOutput<typeof PUPIL>;
  parts: Parts;
}

export function asKind<Kind extends Part['kind']>(kind: Kind, part?: Part): PartOf<Kind> | undefined {
  return part?.kind === kind ? (part as PartOf<Kind>) : undefined;
}

/** When any part was last changed, or 0. */
export const lastWorked = (parts: Parts): number => max(Object.values(parts), (part) => part?.at) ?? 0;

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Records that a stop was seen, and perhaps tried. Returns the same object if nothing changed. */
export function withStop(part: Part | undefined, stop: number, tried?: Attempt): Part {
  const stops = asKind('lesson', part)?.stops ?? {};
  const tries = stops[stop] ?? [];
  // Only the first try is marked, so a look after an answer changes nothing.
  const isNew =
    tried === 'revealed' ? tries.length === 0 : tried && !tries.some((each) => isSame(each, tried));
  if (part && stop in stops && !isNew) return part;
  // Of many tries, the first few and the last are kept.
  const next = tried && isNew ? [...tries.slice(0, MAX_TRIES_PER_STOP - 1), tried] : tries;
  return { kind: 'lesson', at: 0, stops: { ...stops, [stop]: next } };
}

/** The program that Check scored highest. Of equals, the latest. */
export function bestProgram(programs: readonly CheckedProgram[]): CheckedProgram | undefined {
  return greatest([...programs].reverse(), ({ passed, total }) => passed / total);
}

/** The best of each version of Check. A program that was checked again counts by its newest score. */
function bestPrograms(programs: readonly CheckedProgram[]): CheckedProgram[] {
  const current = programs.filter(
    ({ source, checkVersion }) =>
      !programs.some((other) => other.source === source && other.checkVersion > checkVersion),
  );
  return current.filter(
    (program) =>
      program === bestProgram(current.filter((each) => each.checkVersion === program.checkVersion)),
  );
}

/** A worse program never takes the place of a better one. */
export function withProgram(part: Part | undefined, checked: Omit<CheckedProgram, 'checkVersion'>): Part {
  const earlier = asKind('program', part)?.programs ?? [];
  const programs = bestPrograms([...earlier, { ...checked, checkVersion: CHECK_VERSION }]);
  return part && isSame(programs, earlier) ? part : { kind: 'program', at: 0, programs };
}
