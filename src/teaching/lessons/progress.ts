import * as v from 'valibot';
import { readStored } from '../../formats/stored-json';

const STORED = v.object({
  version: v.literal(1),
  /** By slug: the stop last seen, from 1, and whether the lesson was ever finished. */
  lessons: v.record(
    v.string(),
    v.object({ stop: v.pipe(v.number(), v.integer(), v.minValue(1)), done: v.boolean() }),
  ),
});

export type Progress = v.InferOutput<typeof STORED>['lessons'];

/** Missing or damaged text means no progress. */
export function readProgress(text: string | null): Progress {
  return readStored(STORED, text)?.lessons ?? {};
}

export function writeProgress(lessons: Progress): string {
  return JSON.stringify({ version: 1, lessons });
}
