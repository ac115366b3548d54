// A cell of a grid as a program writes it.
import type { PlaceOrder } from '../../../../formats/read-options';
import type { Data } from '../../protocol';
import { isList, isScalar, isTable, keyOf, partsOf, withParts } from '../data';

export type Pair = [number, number];

export interface Place {
  /** In the order in which they are written, or x and then y. */
  pair: Pair;
  /** The likely order. With fields such as `row` and `col` it is certain. */
  order: PlaceOrder;
  isOrderCertain?: boolean;
  write(pair: Pair): Data;
}

const FIELDS = [
  { first: /^(row|r|i)$/i, second: /^(col|column|c|j)$/i, order: 'row-column', isOrderCertain: true },
  { first: /^x$/i, second: /^y$/i, order: 'x-y' },
] as const;

const isPair = (parts: Data[]): parts is Pair => parts.length === 2 && parts.every(Number.isInteger);

export function placeIn(data: Data): Place | undefined {
  if (typeof data === 'string') {
    const [, open, first, between, second, close] =
      /^([([]?)(-?\d+)( ?[,;:|_ -] ?)(-?\d+)([)\]]?)$/.exec(data) ?? [];
    if (!first) return undefined;
    const write = (pair: Pair): Data => open + pair.join(between) + close;
    return { pair: [Number(first), Number(second)], order: 'row-column', write };
  }
  if (isScalar(data)) {
    if (typeof data !== 'object' || !data?.complex) return undefined;
    const write = (complex: Pair): Data => ({ text: `complex(${complex.join(', ')})`, complex });
    return { pair: data.complex, order: 'x-y', write };
  }
  const parts = partsOf(data);
  if (isList(data) && isPair(parts))
    return { pair: parts, order: 'row-column', write: (items) => ({ ...data, items }) };
  if (!isTable(data)) return undefined;
  for (const { first, second, ...order } of FIELDS) {
    const slots = [first, second].map((name) => data.entries.findIndex(([key]) => name.test(keyOf(key))));
    const pair = slots.map((slot) => parts[slot]);
    if (!isPair(pair)) continue;
    const write = (other: Pair): Data =>
      withParts(
        data,
        parts.map((part, at) => other[slots.indexOf(at)] ?? part),
      );
    return { pair, ...order, write };
  }
}

/** Turns a pair into (row, column), or back. */
export function turned([first, second]: Pair, place: Pick<Place, 'isOrderCertain'>, order: PlaceOrder): Pair {
  return order === 'x-y' && !place.isOrderCertain ? [second, first] : [first, second];
}
