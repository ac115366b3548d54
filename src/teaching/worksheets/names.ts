import type { Cell } from '../../graph/graph';
import type { GridOrGraph } from '../../maze/maze-or-graph';

export function names(grid: GridOrGraph, cells: readonly Cell[]): string[] {
  return cells.map((cell) => grid.nameOf(cell));
}
