import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { numeral } from '../algorithms/words';
import type { Field } from '../formats/fields';
import { finish } from '../graph/job';
import { toBase64 } from './base64';
import { inflating } from './deflating';

/** Its length in bytes comes first, so that one which is cut short is noticed, and a huge one never unpacked. */
export function packText(text: string): string {
  const bytes = strToU8(text);
  return `${bytes.length}.${toBase64([deflateSync(bytes)])}`;
}

export function unpackText(packed: string, mostBytes: number): string | undefined {
  const [, length, data] = /^(\d+)\.([\w-]+)$/.exec(packed) ?? [];
  if (!(Number(length) <= mostBytes)) return undefined;
  const bytes = finish(inflating(data, Number(length)));
  return bytes?.length === Number(length) ? strFromU8(bytes) : undefined;
}

export function packedText(noun: string, mostBytes: number): Field<string> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const text = unpackText(value, mostBytes);
      if (text === undefined)
        addIssue({
          message: `a whole ${noun} of up to ${numeral(mostBytes / 1000)} kB, and this one is cut short, damaged or larger`,
        });
      return text ?? NEVER;
    }),
  );
}
