import type { Cell } from '../graph/graph';
import { inSlices, type Job } from '../graph/job';
import type { Grid } from './grid';

/** The straight line from any cell of a square grid to the nearest of many goals. */
export class StraightLines {
  /** For each cell, the rows to the nearest goal in its own column. */
  private readonly rowsToGoal: Float64Array;

  private constructor(private readonly grid: Grid) {
    this.rowsToGoal = new Float64Array(grid.size).fill(Infinity);
  }

  static *measure(grid: Grid, isGoal: (cell: Cell) => boolean): Job<StraightLines> {
    const lines = new StraightLines(grid);
    const { rowsToGoal } = lines;
    const { size, cols } = grid;
    const reach = (cell: Cell, before: Cell): void => {
      const through = before >= 0 && before < size ? rowsToGoal[before] + 1 : Infinity;
      rowsToGoal[cell] = isGoal(cell) ? 0 : Math.min(rowsToGoal[cell], through);
    };
    yield* inSlices(size, (from, to) => {
      for (let cell = from; cell < to; cell++) reach(cell, cell - cols);
    });
    yield* inSlices(size, (from, to) => {
      for (let cell = size - 1 - from; cell >= size - to; cell--) reach(cell, cell + cols);
    });
    return lines;
  }

  from(cell: Cell): number {
    const { grid, rowsToGoal } = this;
    const col = grid.col(cell);
    let least = Infinity;
    // A column farther off than the best so far cannot beat it.
    for (let gap = 0; gap < grid.cols && gap * gap < least; gap++) {
      if (col >= gap) least = Math.min(least, gap * gap + rowsToGoal[cell - gap] ** 2);
      if (col + gap < grid.cols) least = Math.min(least, gap * gap + rowsToGoal[cell + gap] ** 2);
    }
    return Math.sqrt(least);
  }
}
