import { CellSet } from '../graph/collections/cell-set';
import { UNREACHED, type Cell, type Graph } from '../graph/graph';
import { inSlices, SLICE_SIZE, type Job } from '../graph/job';
import type { Measures } from '../graph/measures';

/** With loops the worst case is a flood from every cell, so size is capped. */
const MAX_CELLS_WITH_LOOPS = 10_000;

/** Floods that yield no steps and make no objects, since there may be ten thousand of them. */
class Floods {
  readonly distance: Int32Array;
  /** The cells that the last flood reached, nearest first. */
  reached: Int32Array;
  private readonly queue: Int32Array;
  /** The exits of every cell in turn. Those of cell n begin at `firstExit[n]`. */
  private readonly exits: Int32Array;
  private readonly firstExit: Int32Array;
  private exitsInSlice = 0;

  constructor(
    private readonly maze: Graph,
    passages: number,
  ) {
    const { size } = maze;
    this.distance = new Int32Array(size).fill(UNREACHED);
    this.queue = new Int32Array(size);
    this.reached = this.queue.subarray(0, 0);
    this.exits = new Int32Array(2 * passages);
    this.firstExit = new Int32Array(size + 1);
  }

  get farthest(): Cell {
    return this.reached[this.reached.length - 1];
  }

  /** Whether the floods have filled a slice of work. If so, it begins to count the next. */
  endsSlice(): boolean {
    if (this.exitsInSlice < 8 * SLICE_SIZE) return false;
    this.exitsInSlice = 0;
    return true;
  }

  prepare(): Job {
    let count = 0;
    return inSlices(this.maze.size, (from, to) => {
      for (let cell = from; cell < to; cell++) {
        for (const next of this.maze.neighbours(cell)) this.exits[count++] = next;
        this.firstExit[cell + 1] = count;
      }
    });
  }

  /** Gives the distance of the farthest cell. */
  from(start: Cell): number {
    const { distance, queue, exits, firstExit } = this;
    // Only the last flood's cells are cleared, so that many small islands cost no more than one large one.
    for (let index = this.reached.length - 1; index >= 0; index--) distance[queue[index]] = UNREACHED;
    distance[start] = 0;
    queue[0] = start;
    let count = 1;
    for (let index = 0; index < count; index++) {
      const cell = queue[index];
      this.exitsInSlice += firstExit[cell + 1] - firstExit[cell];
      for (let exit = firstExit[cell]; exit < firstExit[cell + 1]; exit++) {
        if (distance[exits[exit]] !== UNREACHED) continue;
        distance[exits[exit]] = distance[cell] + 1;
        queue[count++] = exits[exit];
      }
    }
    this.reached = queue.subarray(0, count);
    return distance[this.farthest];
  }
}

/** The largest diameter of any component, in moves. Null where it has loops and is too large. */
export function* findDiameter(maze: Graph, { cells, passages, loops }: Measures): Job<number | null> {
  if (loops > 0 && cells > MAX_CELLS_WITH_LOOPS) return null;
  const floods = new Floods(maze, passages);
  yield* floods.prepare();

  const seen = new CellSet(maze.size);
  let diameter = 0;
  for (let cell = 0; cell < maze.size; cell++) {
    if (seen.has(cell) || maze.neighbours(cell).length === 0) continue;
    floods.from(cell);
    floods.reached.forEach((member) => seen.add(member));
    if (floods.endsSlice()) yield;
    diameter = Math.max(diameter, floods.from(floods.farthest));
    if (loops > 0) diameter = yield* improveBound(diameter, floods);
  }
  return diameter;
}

/** Bounds on a cell's eccentricity: the distance to the cell that is farthest from it. */
interface Bounds {
  cell: Cell;
  lower: number;
  upper: number;
}

/**
 * Drops the cells that cannot beat the best so far, and gives the most promising of the rest. No cell's eccentricity
 * exceeds a flooded cell's plus the distance between the two, so a flood often rules many out.
 */
function narrow(
  open: Bounds[],
  { distance }: Floods,
  eccentricity: number,
  best: number,
  wantsOutlier: boolean,
): Cell {
  let kept = 0;
  let chosen = open[0];
  for (const bounds of open) {
    const between = distance[bounds.cell];
    bounds.lower = Math.max(bounds.lower, between, eccentricity - between);
    bounds.upper = Math.min(bounds.upper, eccentricity + between);
    if (bounds.upper <= best) continue;
    if (kept === 0 || (wantsOutlier ? bounds.upper > chosen.upper : bounds.lower < chosen.lower))
      chosen = bounds;
    open[kept++] = bounds;
  }
  open.length = kept;
  return chosen.cell;
}

/** Floods from each cell of the last flood's component that could still beat the best so far. */
function* improveBound(best: number, floods: Floods): Job<number> {
  const all = floods.reached.length;
  const open = Array.from(floods.reached, (cell) => ({ cell, lower: 0, upper: all }));
  for (let round = 0, { cell } = open[0]; open.length > 0; round++) {
    const eccentricity = floods.from(cell);
    best = Math.max(best, eccentricity);
    // Outlying cells raise the best; central ones rule the most out. They take turns.
    cell = narrow(open, floods, eccentricity, best, round % 2 === 1);
    if (floods.endsSlice()) yield 1 - open.length / all;
  }
  return best;
}
