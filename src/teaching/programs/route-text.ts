// Routes in a verdict. A long one is cut short, but never where it goes wrong.
import type { Cell } from '../../graph/graph';
import { inBold } from '../bold';

export interface Naming {
  nameOf(cell: Cell): string;
  /** Between the cells of a route. */
  separator: string;
}

/** The first and last index of a part of a route. */
export type IndexRange = [from: number, to: number];

/** Of a longer route or stretch, only the ends are written. */
const MAX_WRITTEN = 14;
const KEPT_OF_STRETCH = 5;
const KEPT_OF_ROUTE = 2;

/** Multiples of √2 are rounded, so routes that tie can differ a little, and a program may find either the cheaper. */
export function isLonger(length: number, other: number): boolean {
  return length - other > Math.max(1e-6, 1e-11 * other);
}

/** Markdown. The given stretch is kept when the rest is cut short. */
export function routeText(
  { nameOf, separator }: Naming,
  route: readonly Cell[],
  [from, to]: IndexRange = [0, route.length - 1],
): string {
  const isNear = (index: number, start: number, end: number, count: number): boolean =>
    index >= start &&
    index <= end &&
    (end - start < MAX_WRITTEN || index < start + count || index > end - count);
  const isWanted = (index: number): boolean =>
    isNear(index, 0, route.length - 1, KEPT_OF_ROUTE) || isNear(index, from, to, KEPT_OF_STRETCH);
  const words = route.flatMap((cell, index) => {
    // A single cell is no longer than the dots for it.
    if (isWanted(index) || (isWanted(index - 1) && isWanted(index + 1))) return nameOf(cell);
    return isWanted(index - 1) ? '…' : [];
  });
  return inBold(words.join(separator));
}

/** The first stretch where a route does worse than the best one between the same two cells, as indexes into each. */
export function firstDetour(
  route: readonly Cell[],
  best: readonly Cell[],
  lengthOf: (part: readonly Cell[]) => number,
): [IndexRange, IndexRange] | [] {
  const lastIndexes = new Map(route.map((cell, index) => [cell, index]));
  let from = 0;
  let bestFrom = 0;
  for (let bestTo = 1; bestTo < best.length; bestTo++) {
    const to = lastIndexes.get(best[bestTo]) ?? -1;
    if (to <= from) continue;
    if (isLonger(lengthOf(route.slice(from, to + 1)), lengthOf(best.slice(bestFrom, bestTo + 1))))
      return [
        [from, to],
        [bestFrom, bestTo],
      ];
    from = to;
    bestFrom = bestTo;
  }
  return [];
}
