import { NO_CELL, type Cell } from '../graph/graph';
import type { Maze } from './maze';
import type { Side } from './topology';

/** Puts equally good cells in order, the preferred first. `from` is the cell that they are moves from, if any. */
export type Preference = (cells: Cell[], from: Cell) => Cell[];

/**
 * Decides wherever an algorithm is free to choose. It can do nothing where the algorithm is not free, so a
 * learner's move is legal exactly when a chooser that prefers it gets it made.
 */
export class Chooser {
  constructor(
    /** The order in which a cell's sides are tried. */
    private readonly order?: readonly Side[],
    private readonly prefer?: Preference,
  ) {}

  get isSteered(): boolean {
    return this.prefer !== undefined;
  }

  /** The cells one move away, in the order in which to try them. */
  exits(maze: Maze, cell: Cell): Cell[] {
    const exits = maze.exits(cell, this.order);
    return this.prefer ? this.prefer(exits, cell) : exits;
  }

  /** One of some cells that tie: unless it is steered, the first. */
  among(tied: Cell[], from = NO_CELL): Cell {
    return (this.prefer ? this.prefer(tied, from) : tied)[0];
  }
}
