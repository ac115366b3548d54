// Wherever an algorithm is free to choose, these steer it towards the learner's moves. They can do
// nothing where it is not free. So a move is legal exactly when the steered algorithm makes it.
import { farthestCells } from '../../algorithms/diameter';
import { CellHeap } from '../../maze/cell-heap';
import { NO_CELL, type Cell, type Grid } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { Random } from '../../maze/random';

/** A cell that the learner chose, and the cell that was current when they did. */
export interface Pick {
  from: Cell;
  cell: Cell;
}

/** The picked cells first, in the order in which they were picked. */
function preferring(cells: readonly Cell[], picks: readonly Pick[]): Cell[] {
  const picked = picks.map(({ cell }) => cell).filter((cell) => cells.includes(cell));
  return [...new Set([...picked, ...cells])];
}

const picksFrom = (picks: readonly Pick[], cell: Cell): Pick[] => picks.filter(({ from }) => from === cell);

export class SteeredRandom extends Random {
  constructor(
    seed: number,
    private readonly picks: readonly Pick[],
  ) {
    super(seed);
  }

  override neighbour(grid: Grid, cell: Cell, test: (neighbour: Cell) => boolean = () => true): Cell {
    const byChance = super.neighbour(grid, cell, test);
    if (byChance === NO_CELL) return NO_CELL;
    return preferring([byChance, ...grid.neighbours(cell).filter(test)], picksFrom(this.picks, cell))[0];
  }
}

export function steeredMaze(maze: Maze, picks: readonly Pick[]): Maze {
  return maze.reordered((cell, exits) => preferring(exits, picksFrom(picks, cell)));
}

export function steeredFarthest(picks: readonly Pick[]): typeof farthestCells {
  return (distance) => preferring(farthestCells(distance), picks);
}

export class SteeredHeap extends CellHeap {
  private readonly ranks = new Map<Cell, number>();

  constructor(
    grid: Grid,
    private readonly picks: readonly Pick[],
  ) {
    super(grid);
  }

  override offer(cell: Cell, priority: number): void {
    // The fraction of a priority is only a tie rule.
    this.ranks.set(cell, Math.floor(priority));
    super.offer(cell, priority);
  }

  override takeLowest(): Cell {
    const waiting = [...this.ranks].filter(([cell]) => this.has(cell));
    const lowest = Math.min(...waiting.map(([, rank]) => rank));
    const tied = waiting.filter(([, rank]) => rank === lowest).map(([cell]) => cell);
    super.offer(preferring(tied, this.picks)[0], -Infinity);
    return super.takeLowest();
  }
}
