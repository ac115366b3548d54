import { SquareGrid } from '../maze/square-grid';
import type { Topology } from '../maze/topology';

/** What an algorithm needs of a grid. It is written for that kind of grid, and sees nothing more. */
export interface Need<Grid extends Topology = Topology> {
  fits(grid: Topology): grid is Grid;
  /** Why it cannot run on a grid that does not fit. */
  refusal(name: string): string;
}

export const ANY_GRAPH: Need = {
  fits: (grid): grid is Topology => grid.size > 0,
  refusal: (name) => `${name} needs at least one cell.`,
};

export const A_PLANE: Need = {
  fits: (grid): grid is Topology => grid.isPlane,
  refusal: (name) =>
    `${name} needs walls with a left and a right, which a graph does not have.`,
};

export const ROWS: Need<SquareGrid> = {
  fits: (grid): grid is SquareGrid => grid instanceof SquareGrid,
  refusal: (name) =>
    `${name} needs full rows and columns of squares, with no mask.`,
};
