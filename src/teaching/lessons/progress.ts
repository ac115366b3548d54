import * as v from 'valibot';
import { storedFormat } from '../../formats/stored-json';

const PROGRESS = v.record(
  v.string(),
  v.object({ stop: v.pipe(v.number(), v.integer(), v.minValue(1)), done: v.boolean() }),
);

/** By slug: the stop last seen, from 1, and whether the lesson was ever finished. */
export type Progress = v.InferOutput<typeof PROGRESS>;

export const PROGRESS_FORMAT = storedFormat(1, v.object({ lessons: PROGRESS }));
