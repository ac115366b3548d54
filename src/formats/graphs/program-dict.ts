// A graph that a program holds as a dict from each vertex to its neighbours.
import type { Dict, Literal } from '../text/literal';
import { isNumber } from './fields';

import type { Listing } from './listing';
import { isZero, noEdgeTest } from './no-edge';
import type { Program } from './program';
import { neighboursOf, textOf, type Neighbour } from './program-values';

export interface NeighbourList {
  from: string;
  neighbours: Neighbour[];
  line: number;
}

/** C++ and JavaScript write a map as a list of pairs. */
function dictOf(main?: Literal): Dict | undefined {
  // Rows of more than a name and a cost are a maze under some key.
  const isRows = ({ value }: { value: Literal }): boolean =>
    value.kind === 'list' &&
    value.items.length > 1 &&
    value.items.every((item) => item.kind === 'list' && item.items.length > 2);
  if (main?.kind === 'dict') return [...main.entries.values()].some(isRows) ? undefined : main.entries;
  if (main?.kind !== 'list') return undefined;
  const pairs = main.items.flatMap((item) => {
    const [key, value, extra] = item.kind === 'list' ? item.items : [];
    return key?.kind === 'text' && value && value.kind !== 'text' && !extra
      ? [[key.text, { value, line: item.line }] as const]
      : [];
  });
  const dict = new Map(pairs);
  return dict.size === main.items.length && dict.size > 0 ? dict : undefined;
}

export const hasDict = (program: Program): boolean => dictOf(program.main) !== undefined;

/** Where names are numbers too, the pairs are (cost, vertex) if only their second halves are all vertices. */
function withNamesFirst(lists: readonly NeighbourList[]): readonly NeighbourList[] {
  const heads = new Set(lists.map(({ from }) => from));
  const all = lists.flatMap(({ neighbours }) => neighbours);
  const strays = all.filter(({ to }) => !heads.has(to));
  const isSwapped =
    3 * strays.length > all.length && all.every(({ to, cost = '' }) => isNumber(to) && heads.has(cost));
  if (!isSwapped) return lists;
  return lists.map((list) => ({
    ...list,
    neighbours: list.neighbours.map(({ to, cost = '', line }) => ({ to: cost, cost: to, line })),
  }));
}

/** A dict that gives every pair a number is a matrix, so some number may mean no edge. */
function noEdgeTestOf(lists: readonly NeighbourList[], listing: Listing): (cost: string) => boolean {
  const costsWhere = (isOwn: boolean): string[] =>
    lists.flatMap(({ from, neighbours }) =>
      neighbours.filter(({ to }) => (to === from) === isOwn).map(({ cost = '' }) => cost),
    );
  const entries = costsWhere(false);
  const diagonal = costsWhere(true);
  const isFull =
    lists.length > 2 && entries.length === lists.length * (lists.length - 1) && !entries.includes('');
  const isMatrix = isFull && (diagonal.length === lists.length || !entries.some(isZero));
  return isMatrix ? noEdgeTest(entries, diagonal, listing) : () => false;
}

export function readNeighbourLists(
  written: readonly NeighbourList[],
  program: Program,
  listing: Listing,
): void {
  const lists = listing.options.isVersion1 ? written : withNamesFirst(written);
  const isNoEdge = noEdgeTestOf(lists, listing);
  listing.isByVertex = true;
  listing.direction = program.direction;
  for (const { from, neighbours, line } of lists) {
    listing.declare(from, line);
    for (const { to, cost, line: at } of neighbours) {
      const value = cost && program.constant(cost);
      if (value && (isNoEdge(value) || (to === from && isZero(value)))) listing.vertex(to, at);
      else listing.edge({ from, to, cost: value, line: at });
    }
  }
}

/** The lists of the program's dict, if it has one. */
export function neighbourListsOf(program: Program): NeighbourList[] {
  return [...(dictOf(program.main) ?? [])].map(([from, { value, line }]) => ({
    from,
    neighbours: neighboursOf(value),
    line,
  }));
}

export function readDict(program: Program, listing: Listing): void {
  program.refuseSecondGraph();
  readNeighbourLists(neighbourListsOf(program), program, listing);
}

export function readEstimateDict(dict: Dict, listing: Listing): void {
  for (const [name, { value, line }] of dict) listing.estimate(name, textOf(value), line);
}

export function readProgramEstimates(program: Program, listing: Listing): void {
  const dict = program.estimates();
  // A dict of numbers may also be settings.
  if (dict && [...dict.keys()].some((name) => listing.names.has(name))) readEstimateDict(dict, listing);
}
