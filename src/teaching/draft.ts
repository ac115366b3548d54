import * as v from 'valibot';
import { storedFormat } from '../formats/stored-json';

export const DRAFT = v.object({ source: v.string(), at: v.number() });

/** A program or a lesson that is being written, and the time of its last change. */
export type Draft = v.InferOutput<typeof DRAFT>;

export const DRAFT_FORMAT = storedFormat(2, DRAFT);
