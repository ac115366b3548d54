// What the figures of vocabulary.ts take to work out, and the ways round it. It matters in a "when" moment.
import { UNREACHED, type Cell } from '../../graph/graph';
import { isDeadEnd } from '../../graph/measures';
import { ON_PATH } from '../../run/board';
import type { Frame } from '../../run/cursor';
import { measuresOf } from './slow-facts';
import { asNumber, type Value } from './values';

export interface QuickSet {
  has?(frame: Frame, cell: Cell): boolean;
  /** Undefined at a moment when the cells must be listed after all. */
  count(frame: Frame): number | undefined;
}

/** A search takes over the counter. */
const carvedCount = ({ board }: Frame): number | undefined =>
  board.hasDistances ? undefined : board.counts.reached;

export const QUICK_SETS: Partial<Record<string, QuickSet>> = {
  visited: { has: ({ board }, cell) => board.isCarved(cell), count: carvedCount },
  unvisited: {
    has: ({ board }, cell) => !board.isCarved(cell),
    count(frame) {
      const carved = carvedCount(frame);
      return carved === undefined ? undefined : frame.board.maze.size - carved;
    },
  },
  labelled: {
    has: ({ board }, cell) => board.distanceOf(cell) !== UNREACHED,
    count: ({ board }) => (board.hasDistances ? board.counts.reached : 0),
  },
  'dead-ends': {
    has: ({ board }, cell) => isDeadEnd(board.maze, cell),
    count: (frame) => measuresOf(frame).deadEnds,
  },
  path: {
    has: ({ board }, cell) => (board.flags[cell] & ON_PATH) !== 0,
    count: ({ board }) => board.path.length,
  },
  list: { count: ({ board }) => board.counts.waiting },
};

const SCANS = ['farthest', 'visited', 'unvisited', 'labelled', 'dead-ends', 'numbered'];
const SEARCHES = ['looped', 'moves', 'routes', 'nearer'];
/** These are remembered once the maze is made. */
const SEVERAL_SEARCHES = ['diameter', 'C', 'D', 'M'];
const CENSUSES = ['kinds', 'chi-square'];

/** Roughly, in cells that are looked at. A search counts as several looks at each. */
export function effortOf(name: string, { board, span }: Frame, given: readonly Value[] = []): number {
  const { size } = board.maze;
  if (SCANS.includes(name)) return size;
  if (SEARCHES.includes(name)) return 4 * size;
  if (SEVERAL_SEARCHES.includes(name)) return span.subject === 'maze' ? 10 * size : 0;
  if (CENSUSES.includes(name)) return 400 * asNumber(given[0]);
  if (name === 'list') return board.list.length;
  if (name === 'path' || name === 'cost') return board.path.length;
  return given.reduce<number>((cells, value) => cells + (typeof value === 'object' ? value.length : 0), 0);
}
