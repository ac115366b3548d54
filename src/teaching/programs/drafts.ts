import * as v from 'valibot';
import { readStored } from '../../formats/stored-json';

const STORED = v.object({ version: v.literal(1), drafts: v.record(v.string(), v.string()) });

/** By task and language, as in "bfs.python". */
export type Drafts = v.InferOutput<typeof STORED>['drafts'];

/** Missing or damaged text means no drafts. */
export function readDrafts(text: string | null): Drafts {
  return readStored(STORED, text)?.drafts ?? {};
}

export function writeDrafts(drafts: Drafts): string {
  return JSON.stringify({ version: 1, drafts });
}
