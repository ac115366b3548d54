import type { Moves } from '../maze/diagonals';
import { isGraph, type GridOrGraph } from '../maze/maze-or-graph';
import { SquareGrid } from '../maze/square-grid';

/** What an algorithm needs of whatever it runs on. It gives what is lacking, to follow "It needs", or undefined. */
export type Requirement = (grid: GridOrGraph, moves: Moves) => string | undefined;

export const ANY_GRAPH: Requirement = (grid) => (grid.size > 0 ? undefined : 'at least one cell');

export const TWO_WAY: Requirement = (grid, { hasTerrain, diagonals }) => {
  if (isGraph(grid) && grid.isDirected) return 'two-way edges, and this graph is directed';
  if (hasTerrain)
    return 'each move to cost the same both ways, and on terrain the cost depends on the cell that is entered';
  return diagonals === 'none' ? undefined : 'a maze without diagonal moves, since it chooses among passages';
};

export const A_PLANE: Requirement = (grid, { diagonals }) => {
  if (isGraph(grid)) return 'walls to follow, and a graph has none';
  return diagonals === 'none'
    ? undefined
    : 'a maze without diagonal moves, since it must keep one hand on the wall';
};

export const ROWS: Requirement = (grid) =>
  grid instanceof SquareGrid ? undefined : 'full rows and columns of squares, with no mask';

export const SQUARES_OR_HEXAGONS: Requirement = (grid) =>
  !isGraph(grid) && (grid.shape === 'square' || grid.shape === 'hex') ? undefined : 'squares or hexagons';
