import { CellSet } from '../graph/collections/cell-set';
import { NO_CELL, UNREACHED, type Cell } from '../graph/graph';
import { finish, inSlices, type Job } from '../graph/job';
import type { Grid } from './grid';
import { haveSameCells, isGraph, type GridOrGraph } from './maze-or-graph';
import { locate, type Goal } from './places';
import { SquareGrid } from './square-grid';
import { StraightLines } from './straight-line';

/** With more goals, a table is quicker than measuring to each. */
const MAX_GOALS_MEASURED = 16;

export const ESTIMATES = ['moves', 'straight', 'zero'] as const;
/** A way to guess the cost to the nearest goal. Only a graph's own table can be too high. */
export type EstimateName = (typeof ESTIMATES)[number] | 'table';

/** The cells that a search looks for. The nearest counts. */
export class Goals {
  /** In the order given, each once. */
  readonly cells: readonly Cell[];
  readonly has: (cell: Cell) => boolean;
  /** Whether it was given a goal that is no cell of the grid. */
  readonly hasMissing: boolean = false;
  private movesToNearest?: Int32Array;
  private straightLines?: StraightLines;

  constructor(
    readonly grid: GridOrGraph,
    goals: readonly Goal[],
  ) {
    const members = new CellSet(grid.size);
    const cells = new Array<Cell>(goals.length);
    for (let index = 0; index < goals.length; index++) {
      const cell = locate(grid, goals[index]);
      if (cell === NO_CELL) this.hasMissing = true;
      if (cell === NO_CELL || members.has(cell)) continue;
      cells[members.size] = cell;
      members.add(cell);
    }
    cells.length = members.size;
    this.cells = cells;
    this.has = members.has;
  }

  /** The moves to the nearest goal if there were no walls, or the straight line to it, rounded down. */
  estimate(cell: Cell, way: EstimateName = 'moves'): number {
    const { grid, cells } = this;
    if (way === 'zero') return 0;
    if (isGraph(grid)) return grid.vertices[cell].estimate;
    if (this.usesTable(way)) {
      if (way === 'moves') return (this.movesToNearest ??= finish(this.tabulate(grid)))[cell];
      return Math.floor((this.straightLines ??= finish(StraightLines.measure(grid, this.has))).from(cell));
    }
    let least = Infinity;
    for (const goal of cells)
      least = Math.min(least, way === 'moves' ? grid.movesApart(cell, goal) : grid.lineBetween(cell, goal));
    return Math.floor(least);
  }

  /** Does ahead of time whatever would make the first estimate slow. */
  *prepare(way: EstimateName): Job {
    const { grid } = this;
    if (isGraph(grid) || !this.usesTable(way)) return;
    if (way === 'moves') this.movesToNearest ??= yield* this.tabulate(grid);
    if (way === 'straight') this.straightLines ??= yield* StraightLines.measure(grid, this.has);
  }

  /** Only on a full square do the rows and columns give the very moves that there would be with no walls. */
  private usesTable(way: EstimateName): boolean {
    return this.grid instanceof SquareGrid ? this.cells.length > MAX_GOALS_MEASURED : way === 'moves';
  }

  /** A flood from every goal at once, through walls. */
  private *tabulate(grid: Grid): Job<Int32Array> {
    const moves = new Int32Array(grid.size).fill(UNREACHED);
    const queue = new Int32Array(grid.size);
    const around = new Int32Array(grid.sideCount);
    let reached = this.cells.length;
    queue.set(this.cells);
    for (const goal of this.cells) moves[goal] = 0;
    yield* inSlices(grid.size, (from, to) => {
      for (let index = from; index < Math.min(to, reached); index++) {
        for (let side = grid.listNeighbours(queue[index], around) - 1; side >= 0; side--) {
          if (moves[around[side]] !== UNREACHED) continue;
          moves[around[side]] = moves[queue[index]] + 1;
          queue[reached++] = around[side];
        }
      }
    });
    return moves;
  }
}

const cache = new WeakMap<readonly Goal[], Goals>();

/** Cached for each list, since it may hold a million. */
export function goalsAt(grid: GridOrGraph, list: readonly Goal[]): Goals {
  const last = cache.get(list);
  const goals = last && haveSameCells(last.grid, grid) ? last : new Goals(grid, list);
  cache.set(list, goals);
  return goals;
}
