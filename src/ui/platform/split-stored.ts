import * as v from 'valibot';
import { readStored } from '../../formats/stored-json';
import { forget, recall, store } from './host';

/**
 * Version 1 kept all the records of a kind in one `field` of one value. This hands each to `move`, which says
 * whether it is now stored elsewhere. Whatever is not, or cannot be read, stays where it was.
 */
export function splitVersion1(
  key: string,
  field: string,
  move: (id: string, record: unknown, whole: Record<string, unknown>) => boolean,
): void {
  const whole = readStored(v.looseObject({ version: v.literal(1) }), recall('localStorage', key));
  const records = whole?.[field];
  if (!whole || !v.is(v.record(v.string(), v.unknown()), records)) return;
  const left = Object.entries(records).filter(([id, record]) => !move(id, record, whole));
  if (left.length === 0) forget('localStorage', key);
  else store('localStorage', key, JSON.stringify({ ...whole, [field]: Object.fromEntries(left) }));
}
