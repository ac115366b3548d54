// Problems that are a little simpler than a given one.
import type { Cell } from '../../graph/graph';
import { MazeDraft } from '../../maze/maze';
import { measure } from '../../graph/measures';
import { asMaze } from '../../maze/maze-or-graph';
import { SquareGrid } from '../../maze/square-grid';
import { passagesOf, problemOf, type Problem } from './problem';
import { isCarving, type CodeTask } from './tasks';

/** Removes one row or column. The cells on its two sides are linked wherever a corridor ran straight through it. */
function withoutLine({ maze, start, goal, seed }: Problem, axis: 'row' | 'col', line: number): Problem {
  const { grid } = asMaze(maze);
  const isRow = axis === 'row';
  const smaller = new MazeDraft(new SquareGrid(grid.rows - Number(isRow), grid.cols - Number(!isRow)));
  // The line's own cells go to the one before it.
  const moved = (cell: Cell): Cell => {
    const shifted = Math.max(0, grid[axis](cell) - Number(grid[axis](cell) >= line));
    return isRow
      ? smaller.grid.cellAt(shifted, grid.col(cell))
      : smaller.grid.cellAt(grid.row(cell), shifted);
  };
  for (const [cell, next] of passagesOf(maze)) {
    const from = grid[axis](cell);
    const to = grid[axis](next);
    const before = cell - (next - cell);
    if (to === line || (from === line && (line === 0 || !maze.isLinked(before, cell)))) continue;
    smaller.link(moved(cell), moved(next));
    if (maze.cost(cell, next) > 1) smaller.setCost(moved(cell), moved(next), maze.cost(cell, next));
  }
  return problemOf(smaller.finish(), moved(start), moved(goal), seed);
}

function* candidates(problem: Problem): Generator<Problem> {
  const maze = asMaze(problem.maze);
  const { rows, cols } = maze.grid;
  for (let row = rows - 1; row >= 0 && rows > 1; row--) yield withoutLine(problem, 'row', row);
  for (let col = cols - 1; col >= 0 && cols > 1; col--) yield withoutLine(problem, 'col', col);

  const passages = passagesOf(maze);
  for (const passage of passages) yield { ...problem, maze: maze.withPassage(...passage, false) };
  for (const passage of passages.filter((each) => maze.cost(...each) > 1)) {
    const cheaper = maze.draft();
    cheaper.setCost(...passage, 1);
    yield { ...problem, maze: cheaper.finish() };
  }
}

/** No candidate has more components or loops than the original, so a tree stays a tree. */
export function* simplerThan(problem: Problem, task: CodeTask): Generator<Problem> {
  const { components, loops } = measure(problem.maze);
  for (const candidate of candidates(problem)) {
    const after = measure(candidate.maze);
    if (isCarving(task) || (after.components <= components && after.loops <= loops))
      yield { ...candidate, axes: problem.axes };
  }
}
