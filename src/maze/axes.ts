import type { Cell } from '../graph/graph';
import { isGraph, type GridOrGraph } from './maze-or-graph';

/** How cells are named to a reader: as c4, or as (3, 2), which is the row and the column from 0. */
export const AXES = ['letters', 'numbers'] as const;
/** A learner's program may put the column first, as in (x, y). No link can. */
export type Axes = (typeof AXES)[number] | 'x-y';

/** The name to show. Links and files keep `grid.nameOf`, and a graph's vertices keep their own. */
export function shownName(grid: GridOrGraph, cell: Cell, axes: Axes): string {
  if (axes === 'letters' || isGraph(grid)) return grid.nameOf(cell);
  const [row, col] = [grid.row(cell), grid.col(cell)];
  return axes === 'x-y' ? `(${col}, ${row})` : `(${row}, ${col})`;
}
