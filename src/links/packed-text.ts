import { strFromU8, strToU8 } from 'fflate';
import { numeral } from '../algorithms/words';
import { parsedBy, type Field } from '../formats/fields';
import { finish } from '../graph/job';
import { pack, unpacking } from './envelope';

/** Its header is its length in bytes, so that one which is cut short is noticed, and a huge one never unpacked. */
export function packText(text: string): string {
  const bytes = strToU8(text);
  return pack(`${bytes.length}`, bytes);
}

export function unpackText(packed: string, mostBytes: number): string | undefined {
  const [, length, data] = /^(\d+)\.([\w-]+)$/.exec(packed) ?? [];
  if (!(Number(length) <= mostBytes)) return undefined;
  const bytes = finish(unpacking(data, Number(length)));
  return bytes?.length === Number(length) ? strFromU8(bytes) : undefined;
}

export function packedText(noun: string, mostBytes: number): Field<string> {
  return parsedBy(
    (packed) => unpackText(packed, mostBytes),
    `a whole ${noun} of up to ${numeral(mostBytes / 1000)} kB, and this one is cut short, damaged or larger`,
  );
}
