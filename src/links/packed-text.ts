import { strFromU8, strToU8 } from 'fflate';
import { formatNumber } from '../algorithms/words';
import { parsedBy, type Field } from '../formats/fields';
import { finish } from '../graph/job';
import { pack, unpack } from './envelope';

/** The header is the length in bytes, so that a truncated text is detected and a huge one is never inflated. */
export function packText(text: string): string {
  const bytes = strToU8(text);
  return pack(`${bytes.length}`, bytes);
}

export function unpackText(packed: string, maxBytes: number): string | undefined {
  const [, length, data] = /^(\d+)\.([\w-]+)$/.exec(packed) ?? [];
  if (!(Number(length) <= maxBytes)) return undefined;
  const bytes = finish(unpack(data, Number(length)));
  return bytes?.length === Number(length) ? strFromU8(bytes) : undefined;
}

export function packedText(noun: string, maxBytes: number): Field<string> {
  return parsedBy(
    (packed) => unpackText(packed, maxBytes),
    `a whole ${noun} of up to ${formatNumber(maxBytes / 1000)} kB, and this one is cut short, damaged or larger`,
  );
}
