// Makes `Data` of a program's value.
import type { Data, Scalar } from '../protocol';
import { ABSENT, isList, keysOf, kindOf, scalarOf, typeOf, valueAt } from './heap';

export const CUT = '…';

/** Nodes that link to each other have a vast number of paths, so such a value is tried again less deeply. */
const DEPTHS = [250, 6, 4, 3, 2, 1];
const MAX_PARTS = 400_000;
/** How many more parts a copy may have than the value, which holds each shared container only once. */
const MAX_REPEATED_PARTS = 50_000;

type IsHidden = (value: unknown) => boolean;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function entriesOf(container: object): [unknown, unknown][] {
  const entries = Array.from(keysOf(container), (key): [unknown, unknown] => [key, valueAt(container, key)]);
  return entries.filter(([, value]) => value !== ABSENT);
}

/** Calls `visit` with the values and all that they hold. Each container is opened once. */
export function forEachPart(values: unknown[], isHidden: IsHidden, visit: (part: unknown) => void): void {
  const containers = new Set<object>([values]);
  for (const container of containers)
    for (const part of isList(container) ? container : entriesOf(container).flat()) {
      visit(part);
      if (isObject(part) && !containers.has(part) && !isHidden(part)) containers.add(part);
    }
}

/** Unlike a trace, it keeps every text whole, and tells functions apart. */
export function wholeScalarOf(value: unknown): Scalar {
  if (typeof value === 'function') return { text: `<function ${value.name}>` };
  return typeof value === 'string' ? value : scalarOf(value);
}

/** Undefined if the copy would have more than `budget` parts. */
function copyWithin(root: unknown, maxDepth: number, budget: number, isHidden: IsHidden): Data | undefined {
  const open = new Set<object>();
  function copy(value: unknown): Data {
    budget--;
    if (!isObject(value) || isHidden(value)) return wholeScalarOf(value);
    if (budget < 0 || open.size === maxDepth || open.has(value)) return { text: CUT };
    open.add(value);
    const [kind, type] = [kindOf(value), typeOf(value)];
    const data: Data =
      kind === 'list' || kind === 'set'
        ? { kind, type, items: Array.from(value as Iterable<unknown>, copy) }
        : {
            kind: kind === 'dict' ? kind : 'object',
            type,
            entries: entriesOf(value).map(([key, item]) => [copy(key), copy(item)]),
          };
    open.delete(value);
    return data;
  }
  const data = copy(root);
  return budget < 0 ? undefined : data;
}

export function dataOf(value: unknown, isHidden: IsHidden): Data {
  let parts = 0;
  forEachPart([value], isHidden, () => parts++);
  const budget = Math.min(parts + MAX_REPEATED_PARTS, MAX_PARTS);
  for (const depth of DEPTHS) {
    const data = copyWithin(value, depth, budget, isHidden);
    if (data !== undefined) return data;
  }
  return { text: CUT };
}
