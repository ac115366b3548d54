// What recording.ts gives, from the released source. scripts/bench.js points `released/` at its checkout.
import { MazeDraft } from 'released/src/maze/maze';
import { isTree, measure } from 'released/src/maze/measures';
import { SquareGrid } from 'released/src/maze/square-grid';
import { making, solving } from 'released/src/run/journey';
import { planOf } from 'released/src/run/plan';
import { DEFAULT_SETUP } from 'released/src/run/setup';
import { logOnly, recordCarving as recordWith } from 'released/tests/bench/measuring';

export { recordSolving } from 'released/tests/bench/measuring';

export const isPerfect = (maze) => isTree(measure(maze));

export function openMaze(side) {
  const maze = new MazeDraft(new SquareGrid(side, side));
  maze.openAll();
  return maze;
}

export const recordCarving = (generator, side, seed) =>
  recordWith({ generator, rows: side, cols: side, seed });

export const logCarving = (generator, side, seed) =>
  logOnly(new SquareGrid(side, side), making({ ...DEFAULT_SETUP, generator, rows: side, cols: side, seed }));

export const logSolving = (maze, solver) =>
  logOnly(maze.grid, solving(maze, solver, planOf({ ...DEFAULT_SETUP, drawn: maze })));
