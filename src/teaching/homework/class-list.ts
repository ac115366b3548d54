// The hand-ins that a teacher has collected for one assignment, sorted into pupils.
import { group } from 'd3-array';
import * as v from 'valibot';
import { shortFingerprint } from '../../links/fingerprint';
import { nameKey } from './assignment';
import { readHandIns, writeHandIn, type HandIn } from './hand-in';
import { lastWorked, TIME } from './work';

export const MAX_HAND_INS = 500;

export const COLLECTED = v.object({
  text: v.string(),
  /** When it was collected. */
  at: TIME,
  /** Hand-ins with the same row are versions of one pupil's work. */
  row: v.string(),
  /** Whether the teacher has chosen it to count, in place of the best of the row. */
  isChosen: v.boolean(),
});

/** A hand-in as Teach keeps it. */
export type Collected = v.InferOutput<typeof COLLECTED>;

export interface Version extends Collected {
  id: string;
  handIn: HandIn;
}

export interface PupilRow {
  id: string;
  /** Numbered, if another row has the same name. */
  name: string;
  /** The oldest comes first. */
  versions: Version[];
}

/** Undefined if the hand-in's text cannot be read. */
export function versionOf(id: string, collected: Collected): Version | undefined {
  const [handIn] = readHandIns(collected.text).handIns;
  return handIn && { ...collected, id, handIn };
}

/** The key includes the name, since work continued under another name may be a classmate's copy. */
const pupilOf = ({ pupil }: HandIn): string => `${pupil.id} ${nameKey(pupil.name)}`;

/** The row of the same pupil's last hand-in, if there is one. */
export function rowFor(handIn: HandIn, others: readonly Version[]): string | undefined {
  return others.findLast((other) => pupilOf(other.handIn) === pupilOf(handIn))?.row;
}

/** Copies of one hand-in get one id. */
export function newVersion(handIn: HandIn, others: readonly Version[], at: number): Version {
  // Only the pupil has a use for drafts.
  const text = writeHandIn({ ...handIn, drafts: undefined });
  const id = `${text.length}-${shortFingerprint(text)}`;
  return { id, text, at, row: rowFor(handIn, others) ?? id, isChosen: false, handIn };
}

const byName = new Intl.Collator('en', { numeric: true });

/** In order of name. The `versions` are in the order in which they were collected. */
export function pupilRows(versions: readonly Version[]): PupilRow[] {
  const seen = new Map<string, number>();
  const rows = [...group(versions, ({ row }) => row)].map(([id, own]) => {
    own.sort((one, other) => lastWorked(one.handIn.parts) - lastWorked(other.handIn.parts));
    const { name } = own[own.length - 1].handIn.pupil;
    const count = (seen.get(nameKey(name)) ?? 0) + 1;
    seen.set(nameKey(name), count);
    return { id, name: count > 1 ? `${name} (${count})` : name, versions: own };
  });
  return rows.sort((one, other) => byName.compare(one.name, other.name));
}

/** Rows that may be one pupil: they have one name, or they are one piece of work under two names. */
export interface PossibleDuplicate {
  by: 'name' | 'work';
  rows: PupilRow[];
}

export function possibleDuplicates(rows: readonly PupilRow[]): PossibleDuplicate[] {
  const alike = (by: PossibleDuplicate['by'], keyOf: (handIn: HandIn) => string): PossibleDuplicate[] => {
    const keyed = rows.flatMap((row) => row.versions.map(({ handIn }) => ({ row, key: keyOf(handIn) })));
    return [...group(keyed, ({ key }) => key).values()]
      .map((same) => ({ by, rows: [...new Set(same.map(({ row }) => row))] }))
      .filter((duplicate) => duplicate.rows.length > 1);
  };
  const named = alike('name', ({ pupil }) => nameKey(pupil.name));
  const renamed = alike('work', ({ pupil }) => pupil.id).filter(
    (duplicate) => !named.some((other) => duplicate.rows.every((row) => other.rows.includes(row))),
  );
  return [...named, ...renamed];
}
