// The cost of evaluating figures, and fast paths for sets of cells. A "when" moment evaluates its figure at every step.
import { UNREACHED, type Cell } from '../../graph/graph';
import { isDeadEnd } from '../../graph/measures';
import { ON_PATH } from '../../run/board';
import type { Frame } from '../../run/cursor';
import { measuresOf } from './cached-facts';
import { asNumber, type Value } from './values';

export interface FastSet {
  has?(frame: Frame, cell: Cell): boolean;
  /** Undefined where there is no fast path, and the cells must be listed. */
  count(frame: Frame): number | undefined;
}

/** `counts.reached` counts carved cells only until a search begins. */
const carvedCount = ({ board }: Frame): number | undefined =>
  board.hasDistances ? undefined : board.counts.reached;

export const FAST_SETS: Partial<Record<string, FastSet>> = {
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
  list: { count: ({ board }) => board.list.length },
};

const SCANS = ['farthest', 'visited', 'unvisited', 'labelled', 'dead-ends', 'numbered', 'joined'];
const SEARCHES = ['looped', 'moves', 'routes', 'nearer', 'reachable'];
/** These are cached once the maze is finished. */
const SEVERAL_SEARCHES = ['diameter', 'C', 'D', 'M'];
const CENSUSES = ['kinds', 'chi-square'];

/** An estimate, in cells visited. A search counts as several visits to each. */
export function estimateCost(name: string, { board, span }: Frame, values: readonly Value[] = []): number {
  const { size } = board.maze;
  if (SCANS.includes(name)) return size;
  if (SEARCHES.includes(name)) return 4 * size;
  if (SEVERAL_SEARCHES.includes(name)) return span.subject === 'maze' ? 10 * size : 0;
  if (CENSUSES.includes(name)) return 400 * asNumber(values[0]);
  if (name === 'list') return board.list.length;
  if (name === 'path' || name === 'cost') return board.path.length;
  return values.reduce<number>((cells, value) => cells + (typeof value === 'object' ? value.length : 0), 0);
}
