import { CellSet } from './collections/cell-set';
import { finish, inPieces, type Job } from './job';
import { UNREACHED } from './step';
import type { Cell, Topology } from './topology';

/** With more, a table is quicker than measuring to each. */
const FEW = 16;

/** The cells that a search looks for. The nearest counts. */
export class Goals {
  /** In the order given, each once. */
  readonly cells: readonly Cell[];
  readonly has: (cell: Cell) => boolean;
  private movesToNearest?: Int32Array;

  constructor(
    private readonly grid: Topology,
    cells: readonly Cell[],
  ) {
    const members = new CellSet(grid);
    this.has = members.has;
    this.cells = cells.filter((cell) => {
      const isNew = members.lacks(cell);
      members.add(cell);
      return isNew;
    });
  }

  /** The moves to the nearest goal if there were no walls: never too high. */
  estimate(cell: Cell): number {
    if (this.cells.length > FEW) return (this.movesToNearest ?? finish(this.tabulating()))[cell];
    let least = Infinity;
    for (const goal of this.cells) least = Math.min(least, this.grid.movesApart(cell, goal));
    return least;
  }

  /** Does ahead of time whatever would make the first estimate slow. */
  *preparing(): Job {
    if (this.cells.length > FEW && !this.movesToNearest) yield* this.tabulating();
  }

  /** A flood from every goal at once, through walls. */
  private *tabulating(): Job<Int32Array> {
    const { grid } = this;
    const moves = new Int32Array(grid.size);
    if (!grid.isPlane) return (this.movesToNearest = moves);

    const [queue, around] = [new Int32Array(grid.size), new Int32Array(grid.sideCount)];
    let reached = this.cells.length;
    queue.set(this.cells);
    moves.fill(UNREACHED);
    for (const goal of this.cells) moves[goal] = 0;
    yield* inPieces(grid.size, (from, to) => {
      for (let index = from; index < Math.min(to, reached); index++) {
        for (let side = grid.listNeighbours(queue[index], around) - 1; side >= 0; side--) {
          if (moves[around[side]] !== UNREACHED) continue;
          moves[around[side]] = moves[queue[index]] + 1;
          queue[reached++] = around[side];
        }
      }
    });
    return (this.movesToNearest = moves);
  }
}
