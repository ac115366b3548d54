// What a pupil has done, as they did it. No verdict is kept, but for a program's last check.
import * as v from 'valibot';
import { readStored } from '../../formats/stored-json';

const MOST_NOTES = 3000;

/**
 * The notes on one item.
 * - A lesson: "3" for a stop that was seen, "3?answer=4" for an answer as its address would have it, and "3?beat=1" for a reveal.
 * - A task: its deeds.
 * - A challenge: the query of its address.
 * - A program: its language, its source, and "passed/total".
 */
export type Notes = readonly string[];

/** By the key of the item. */
export type PupilWork = Readonly<Record<string, Notes>>;

export const PUPIL_WORK = v.record(
  v.string(),
  v.pipe(
    v.array(v.string()),
    v.transform((notes) => notes.slice(0, MOST_NOTES)),
  ),
);

const STORED = v.object({
  version: v.literal(1),
  /** The assignment that is open in this browser, and whose it is. */
  open: v.nullable(v.object({ query: v.string(), name: v.string() })),
  /** By assignment and pupil. */
  works: v.record(v.string(), PUPIL_WORK),
});

export interface StoredWork {
  open: { query: string; name: string } | null;
  works: Record<string, PupilWork>;
}

/** Missing or damaged text means no work. */
export function readStoredWork(text: string | null): StoredWork {
  return readStored(STORED, text) ?? { open: null, works: {} };
}

export const writeStoredWork = (stored: StoredWork): string => JSON.stringify({ ...stored, version: 1 });

const MOST_ANSWERS_A_STOP = 6;

/** A lesson's notes with one more. Of many answers at one stop, the first few and the last are kept. */
export function withStopNote(notes: Notes, stop: number, query = ''): Notes {
  const note = query ? `${stop}?${query}` : `${stop}`;
  if (notes.includes(note)) return notes;
  const answers = notes.filter((each) => each.startsWith(`${stop}?`));
  const dropped =
    query.startsWith('beat') || answers.length < MOST_ANSWERS_A_STOP ? undefined : answers.at(-1);
  return [...notes.filter((each) => !query || each !== dropped), note];
}
