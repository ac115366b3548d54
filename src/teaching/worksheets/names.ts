import type { Cell } from '../../graph/graph';
import type { Topology } from '../../maze/topology';

export function names(grid: Topology, cells: readonly Cell[]): string[] {
  return cells.map((cell) => grid.nameOf(cell));
}
