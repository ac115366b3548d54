import type { Cell, Grid } from './grid';

const tables = new WeakMap<readonly Cell[], { grid: Grid; moves: Int32Array }>();

/** For every cell, the moves to the nearest target if there were no walls. Remembered for each list. */
export function movesToNearest(grid: Grid, targets: readonly Cell[]): Int32Array {
  const known = tables.get(targets);
  if (known?.grid.rows === grid.rows && known.grid.cols === grid.cols) return known.moves;

  const moves = new Int32Array(grid.size).fill(grid.rows + grid.cols);
  for (const target of targets) moves[target] = 0;
  const lower = (cell: Cell): void => {
    for (const next of grid.neighbours(cell)) moves[cell] = Math.min(moves[cell], moves[next] + 1);
  };
  // One sweep carries distances down and right, and the other up and left.
  for (let cell = 0; cell < grid.size; cell++) lower(cell);
  for (let cell = grid.size - 1; cell >= 0; cell--) lower(cell);
  tables.set(targets, { grid, moves });
  return moves;
}
