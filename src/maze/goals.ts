import { CellSet } from './collections/cell-set';
import { finish, inPieces, type Job } from './job';
import { locate, type Goal } from './places';
import { UNREACHED } from './step';
import { NO_CELL, type Cell, type Topology } from './topology';

/** With more, a table is quicker than measuring to each. */
const FEW = 16;

/** The cells that a search looks for. The nearest counts. */
export class Goals {
  /** In the order given, each once. */
  readonly cells: readonly Cell[];
  readonly has: (cell: Cell) => boolean;
  /** Whether it was given a goal that is no cell of the grid. */
  readonly hasStray: boolean = false;
  private movesToNearest?: Int32Array;

  constructor(
    readonly grid: Topology,
    goals: readonly Goal[],
  ) {
    const members = new CellSet(grid);
    const cells = new Array<Cell>(goals.length);
    for (let index = 0; index < goals.length; index++) {
      const cell = locate(grid, goals[index]);
      if (cell === NO_CELL) this.hasStray = true;
      if (cell === NO_CELL || members.has(cell)) continue;
      cells[members.size] = cell;
      members.add(cell);
    }
    cells.length = members.size;
    [this.cells, this.has] = [cells, members.has];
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

const known = new WeakMap<readonly Goal[], Goals>();

/** Remembered for each list, since it may hold a million. */
export function goalsAt(grid: Topology, list: readonly Goal[]): Goals {
  const last = known.get(list);
  const goals = last?.grid.equals(grid) ? last : new Goals(grid, list);
  known.set(list, goals);
  return goals;
}
