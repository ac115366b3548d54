// Version 1 of hand-ins, stored homework and a course site's state had a list of strings for each item.
import * as v from 'valibot';
import { shortFingerprint } from '../../links/fingerprint';
import type { Attempt } from '../lessons/lesson-link';
import { TASKS } from '../practice/activities';
import { CHALLENGES } from '../practice/challenges';
import { itemFor, nameKey, seedFor, type Item } from './assignment';
import { withStop, type Part, type Parts, type PupilWork } from './work';

export const NOTES_BY_ITEM = v.record(v.string(), v.array(v.string()));

const numbersIn = (texts: readonly string[]): number[] =>
  texts.filter((text) => /^\d{1,8}$/.test(text)).map(Number);

/** "38/40" for a program, and "=5/6" for a finished part. */
function scoreIn(note = ''): [right: number, of: number] | undefined {
  const [, right, of] = (/^=?(\d{1,4})\/(\d{1,4})$/.exec(note) ?? []).map(Number);
  return right <= of ? [right, of] : undefined;
}

function tryIn(query: string): Attempt {
  const settings = query.split('&');
  if (settings.includes('beat=1')) return 'revealed';
  const answer = Number(new URLSearchParams(query).get('answer') ?? NaN);
  return {
    answer: Number.isFinite(answer) ? answer : null,
    changes: settings.filter((setting) => !setting.startsWith('answer=')).join('&'),
  };
}

/** "3" is a stop that was seen, "3?answer=4" an answer, and "3?beat=1" a reveal. */
function lessonPart(notes: readonly string[]): Part | undefined {
  let part: Part | undefined;
  for (const note of notes) {
    const [, stop, query] = /^(\d{1,3})(?:\?(.+))?$/.exec(note) ?? [];
    if (stop) part = withStop(part, Number(stop), query ? tryIn(query) : undefined);
  }
  return part;
}

function programPart([language, source = '', score]: readonly string[]): Part | undefined {
  if (language !== 'python' && language !== 'javascript') return undefined;
  const [passed, total] = scoreIn(score) ?? [0, 0];
  const program = { language, source, passed, total: Math.max(1, total), checkVersion: 1 } as const;
  return { kind: 'program', at: 0, programs: [program] };
}

/** A task has a note for each move. A challenge and the line-up have the query of their address. */
function practicePart({ activity }: Item & { kind: 'practice' }, seed: number, notes: string[]): Part {
  if (TASKS.some((task) => task === activity)) {
    const moves = notes.flatMap<number | 'help' | 'undo'>((note) =>
      note === 'help' || note === 'undo' ? note : numbersIn([note]),
    );
    return { kind: 'task', at: 0, seed, moves };
  }
  const query = new URLSearchParams(notes[0]);
  const setting = (name: string): string => query.get(name) ?? '';
  if (!CHALLENGES.some((challenge) => challenge === activity))
    return { kind: 'line-up', at: 0, seed, answers: numbersIn(setting('moves').split(',')) };
  const help = setting('help');
  return {
    kind: 'challenge',
    at: 0,
    seed,
    maze: setting('maze'),
    start: setting('start'),
    goal: setting('goal'),
    help: help === 'hint' || help === 'shown' ? help : 'none',
  };
}

function partFrom(key: string, notes: string[], name: string): Part | undefined {
  if (notes.length === 0) return undefined;
  const score = notes[0].startsWith('=') && scoreIn(notes[0]);
  if (score) return { kind: 'score', at: 0, right: score[0], of: score[1] };
  const item = itemFor(key);
  if (item?.kind === 'practice') return practicePart(item, seedFor(name, item), notes);
  return item?.kind === 'code' ? programPart(notes) : lessonPart(notes);
}

/** Version 1 knew a pupil by name alone, so the name gives the id. */
export function workFromVersion1(name: string, notes: Record<string, string[]>): PupilWork {
  const parts: Parts = Object.fromEntries(
    Object.entries(notes).flatMap(([key, own]) => {
      const part = partFrom(key, own, name);
      return part ? [[key, part]] : [];
    }),
  );
  return { pupil: { id: shortFingerprint(nameKey(name)), name, seedName: name }, parts };
}
