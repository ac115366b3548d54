import { isGraph, type GridOrGraph } from '../maze/maze-or-graph';
import { SquareGrid } from '../maze/square-grid';

/** What an algorithm needs of whatever it runs on. */
export interface Requirement {
  fits(grid: GridOrGraph): boolean;
  /** Why it cannot run on one that does not fit. */
  whyNot(name: string): string;
}

export const ANY_GRAPH: Requirement = {
  fits: (grid) => grid.size > 0,
  whyNot: (name) => `${name} needs at least one cell.`,
};

export const TWO_WAY: Requirement = {
  fits: (grid) => !isGraph(grid) || !grid.isDirected,
  whyNot: (name) => `${name} needs two-way edges, and this graph is directed.`,
};

export const A_PLANE: Requirement = {
  fits: (grid) => !isGraph(grid),
  whyNot: (name) => `${name} needs walls with a left and a right, which a graph does not have.`,
};

export const ROWS: Requirement = {
  fits: (grid) => grid instanceof SquareGrid,
  whyNot: (name) => `${name} needs full rows and columns of squares, with no mask.`,
};
