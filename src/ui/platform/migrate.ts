import * as v from 'valibot';
import { readStored, storedFormat } from '../../formats/stored-json';
import { shortFingerprint } from '../../links/fingerprint';
import { readStorage } from './host';
import { Records } from './records.svelte';

/**
 * For each value of version 1: a fingerprint of each of its entries, as it was when it was copied. `text` is a
 * fingerprint of the whole value, once every entry of it has been copied.
 */
const copied = new Records(
  'migrated/',
  storedFormat(1, v.object({ entries: v.record(v.string(), v.string()), text: v.optional(v.string()) })),
);

export interface OldEntry {
  id: string;
  value: unknown;
  /** The whole version 1 value that contains this entry. */
  whole: Record<string, unknown>;
  /** Whether the entry had this value when it was last copied. */
  was(earlier: unknown): boolean;
}

const fingerprintOf = (value: unknown): string => shortFingerprint(JSON.stringify(value));

/**
 * Version 1 kept all the records of a kind in one `field` of one value. This hands each that is new or changed to
 * `copy`, which says whether it has stored it. The value itself stays, since an older page may still be working on it.
 */
export function migrateVersion1(key: string, field: string, copy: (entry: OldEntry) => boolean): void {
  const stored = readStorage('localStorage', key);
  if (stored === null) return;
  const text = shortFingerprint(stored);
  if (copied.get(key)?.text === text) return;

  const whole = readStored(v.looseObject({ version: v.literal(1) }), stored);
  const entries = whole?.[field];
  if (!whole || !v.is(v.record(v.string(), v.unknown()), entries)) return;
  const done = copied.get(key)?.entries ?? {};
  const added: Record<string, string> = {};
  let isComplete = true;
  for (const [id, value] of Object.entries(entries)) {
    const was = (earlier: unknown): boolean => fingerprintOf(earlier) === done[id];
    if (was(value)) continue;
    if (copy({ id, value, whole, was })) added[id] = fingerprintOf(value);
    else isComplete = false;
  }
  if (isComplete || Object.keys(added).length > 0)
    copied.set(key, { entries: { ...done, ...added }, text: isComplete ? text : undefined });
}
