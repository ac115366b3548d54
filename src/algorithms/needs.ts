import { isGraph, type GridOrGraph } from '../maze/maze-or-graph';
import { SquareGrid } from '../maze/square-grid';

/** What an algorithm needs of whatever it runs on. */
export interface Need {
  fits(grid: GridOrGraph): boolean;
  /** Why it cannot run on one that does not fit. */
  refusal(name: string): string;
}

export const ANY_GRAPH: Need = {
  fits: (grid) => grid.size > 0,
  refusal: (name) => `${name} needs at least one cell.`,
};

export const A_PLANE: Need = {
  fits: (grid) => !isGraph(grid),
  refusal: (name) => `${name} needs walls with a left and a right, which a graph does not have.`,
};

export const ROWS: Need = {
  fits: (grid) => grid instanceof SquareGrid,
  refusal: (name) => `${name} needs full rows and columns of squares, with no mask.`,
};
