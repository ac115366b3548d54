// The variables of a call, with objects opened up, and what their names suggest.
import type { Data, Patch } from '../../protocol';
import { isScalar, isTable, keyOf, partsOf } from '../data';
import { graphsIn } from '../graph-world';
import { gridIn } from '../grid-world';
import { placeIn } from './places';

export interface Slot {
  path: Patch['path'];
  /** As in `self.start`. */
  label: string;
  value: Data;
  isParameter: boolean;
}

export interface Change {
  slot: Slot;
  value: Data;
}

export type End = 'start' | 'goal';

const MAX_DEPTH = 3;
const END_WORDS = {
  start: /^(start.*|src.*|sources?|begin.*|from|origin|entr(y|ance)|init.*|root|home|s[rcxyij]?|st)$/,
  goal: /^(end.*|goal.*|de?st.*|target.*|exit|finish.*|final|to|stop|sink|treasure|[egtf][rcxyij]?)$/,
};

/** As "start" and "row" of `self.startRow`. */
export function wordsOf(label: string): string[] {
  return label.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g)?.map((word) => word.toLowerCase()) ?? [];
}

/** The last name of its label, in lower case and without underscores. */
export const nameOf = ({ label }: Slot): string => wordsOf(label.slice(label.lastIndexOf('.') + 1)).join('');

export function endNamed({ label }: Slot): End | undefined {
  const isNamed = (end: End): boolean => wordsOf(label).some((word) => END_WORDS[end].test(word));
  return (['start', 'goal'] as const).find(isNamed);
}

function isRecord(value: Data): boolean {
  if (!isTable(value) || placeIn(value)) return false;
  if (value.kind === 'object') return true;
  const isField = ([key]: [Data, Data]): boolean => /^[a-z]\w+$/i.test(keyOf(key));
  const isWorld = (part: Data): boolean => !isScalar(part) && (!!gridIn(part) || graphsIn(part).length > 0);
  return value.entries.every(isField) && graphsIn(value).length === 0 && partsOf(value).some(isWorld);
}

function opened(slot: Slot): Slot[] {
  const { path, label, value } = slot;
  if (path.length > MAX_DEPTH || !isTable(value) || !isRecord(value)) return [slot];
  return value.entries.flatMap(([key, part]) =>
    opened({ path: [...path, keyOf(key)], label: `${label}.${keyOf(key)}`, value: part, isParameter: false }),
  );
}

export function slotsOf(variables: readonly [string, Data][], parameters: readonly string[] = []): Slot[] {
  return variables.flatMap(([name, value]) =>
    opened({ path: [name], label: name, value, isParameter: parameters.includes(name) }),
  );
}

/** Says which end each of these is: by its name, by its value, or else by its place among the parameters. */
export function withEnds<Item extends { slot: Slot; key: string }>(items: Item[]): (Item & { end?: End })[] {
  const named = items.map((item) => ({ ...item, end: endNamed(item.slot) }));
  for (const item of named) {
    const isFree = (end: End): boolean => !named.some((other) => other.slot.isParameter && other.end === end);
    if (item.slot.isParameter) item.end ??= (['start', 'goal'] as const).find(isFree);
  }
  return named.map((item) => ({
    ...item,
    end: item.end ?? named.find((other) => other.end && other.key === item.key)?.end,
  }));
}

/** For a container of one thing, such as `[start]` or `{start: 0}`: the same, with another value for `old`. */
export function holderOf(data: Data, isOld: (part: Data) => boolean): ((value: Data) => Data) | undefined {
  function holds(part: Data): boolean {
    return isOld(part) || (isTable(part) ? part.entries.flat() : partsOf(part)).some(holds);
  }
  function replaced(part: Data, value: Data): Data {
    if (isOld(part)) return value;
    if (isScalar(part)) return part;
    return isTable(part)
      ? {
          ...part,
          entries: part.entries.map(([key, each]) => [
            replaced(key, value),
            isOld(key) ? each : replaced(each, value),
          ]),
        }
      : { ...part, items: part.items.map((item) => replaced(item, value)) };
  }
  return partsOf(data).length === 1 && holds(data) ? (value) => replaced(data, value) : undefined;
}

/** A parameter that only counts or collects, as `depth = 0` and `path = []` do, needs no change. */
export function isBlank({ value }: Slot): boolean {
  return typeof value === 'number' ? value === 0 || Math.abs(value) >= 1e5 : partsOf(value).length === 0;
}
