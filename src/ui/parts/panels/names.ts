import { max, pairs, range } from 'd3-array';
import type { Cell } from '../../../graph/graph';
import { isGraph, longestName, type GridOrGraph } from '../../../maze/maze-or-graph';

interface Named {
  grid: GridOrGraph;
  nameOf(cell: Cell): string;
}

/** In characters, as the cells are named to the reader. */
export function longestShownName({ grid, nameOf }: Named): number {
  return isGraph(grid) ? longestName(grid) : nameOf(grid.size - 1).length;
}

/** The most characters that two vertices' names begin with alike. A name that is cut must keep more. */
export function longestSharedStart({ grid, nameOf }: Named): number {
  const names = isGraph(grid)
    ? range(grid.size)
        .map((cell) => nameOf(cell))
        .sort()
    : [];
  return max(pairs(names), ([a, b]) => range(a.length).find((at) => a[at] !== b[at]) ?? a.length) ?? 0;
}
