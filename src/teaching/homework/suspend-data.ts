// The work that a course site keeps for a pupil, as SCORM's `suspend_data`.
import * as v from 'valibot';
import { storedFormat } from '../../formats/stored-json';
import { packText, unpackText } from '../../links/packed-text';
import { itemKey, type Assignment } from './assignment';
import type { Mark } from './mark';
import { PUPIL_WORK, type Part, type PupilWork } from './work';
import { NOTES_BY_ITEM, workFromVersion1 } from './work-version-1';

/** The most that SCORM 1.2 promises to keep. */
const MAX_SUSPENDED = 4096;
const MAX_UNPACKED = 5_000_000;

const VERSION_1 = storedFormat(1, v.object({ work: NOTES_BY_ITEM }));
const VERSION_2 = storedFormat<PupilWork>(2, PUPIL_WORK);

/** Undefined where it is damaged, or from a newer release. In version 1 the pupil's `name` chose the mazes. */
export function readSuspended(data: string, name: string): PupilWork | undefined {
  const json = unpackText(data, MAX_UNPACKED);
  const notes = VERSION_1.read(json)?.work;
  return notes ? workFromVersion1(name, notes) : VERSION_2.read(json);
}

/** A smaller form of a part, if it has one. Parts with the lowest `priority` are shortened first. */
function shortened(part: Part, { status, right, of }: Mark): { priority: number; short?: Part } {
  if (part.kind === 'program')
    return {
      priority: 2,
      short: { ...part, programs: part.programs.map((each) => ({ ...each, source: '' })) },
    };
  return status === 'done'
    ? { priority: 1, short: { kind: 'score', at: part.at, right, of } }
    : { priority: 3 };
}

/**
 * Where all of it does not fit, finished parts keep only their scores, and then programs lose their text.
 * Last of all, unfinished parts are left out. The longest go first each time.
 */
export function writeSuspended(
  { items }: Assignment,
  { pupil, parts: whole }: PupilWork,
  marks: readonly Mark[],
): { data: string; isWhole: boolean } {
  const cuts = items
    .flatMap((item, index) => {
      const part = whole[itemKey(item)];
      if (!part) return [];
      return { key: itemKey(item), size: JSON.stringify(part).length, ...shortened(part, marks[index]) };
    })
    .sort((one, other) => one.priority - other.priority || other.size - one.size);
  const parts = { ...whole };
  const pack = (): string => packText(VERSION_2.write({ pupil, parts }));
  const fits = (): boolean => pack().length <= MAX_SUSPENDED;
  const isWhole = fits();
  const applied = [];
  for (const cut of cuts) {
    if (fits()) break;
    parts[cut.key] = cut.short;
    applied.unshift(cut);
  }
  // Shortening a large part may have left room to restore those that were shortened before it.
  for (const { key, short } of applied) {
    parts[key] = whole[key];
    if (!fits()) parts[key] = short;
  }
  return { data: pack(), isWhole };
}
