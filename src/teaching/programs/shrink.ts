// Problems that are a little simpler than a given one.
import type { Cell } from '../../graph/graph';
import { MazeDraft } from '../../maze/maze';
import { forEachPassage, measure } from '../../graph/measures';
import { asMaze } from '../../maze/maze-or-graph';
import { SquareGrid } from '../../maze/square-grid';
import { problemOf, type Problem } from './problem';
import { isCarving, type CodeTask } from './tasks';

/** Without one row or column. What lay on its two sides is joined wherever a way led straight through it. */
function without({ maze, start, goal, seed }: Problem, axis: 'row' | 'col', line: number): Problem {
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
  forEachPassage(maze, (cell, next) => {
    const from = grid[axis](cell);
    const to = grid[axis](next);
    const before = cell - (next - cell);
    if (to === line || (from === line && (line === 0 || !maze.isLinked(before, cell)))) return;
    smaller.link(moved(cell), moved(next));
    if (maze.cost(cell, next) > 1) smaller.setCost(moved(cell), moved(next), maze.cost(cell, next));
  });
  return problemOf(smaller.finish(), moved(start), moved(goal), seed);
}

function* candidates(problem: Problem): Generator<Problem> {
  const maze = asMaze(problem.maze);
  const { rows, cols } = maze.grid;
  for (let row = rows - 1; row >= 0 && rows > 1; row--) yield without(problem, 'row', row);
  for (let col = cols - 1; col >= 0 && cols > 1; col--) yield without(problem, 'col', col);

  const passages: [Cell, Cell][] = [];
  forEachPassage(maze, (cell, next) => passages.push([cell, next]));
  for (const passage of passages) yield { ...problem, maze: maze.withPassage(...passage, false) };
  for (const passage of passages.filter((each) => maze.cost(...each) > 1)) {
    const cheaper = maze.draft();
    cheaper.setCost(...passage, 1);
    yield { ...problem, maze: cheaper.finish() };
  }
}

/** None falls into more pieces than this one is in, so a maze without loops or islands stays one. */
export function* simplerThan(problem: Problem, task: CodeTask): Generator<Problem> {
  const { components, loops } = measure(problem.maze);
  for (const candidate of candidates(problem)) {
    const after = measure(candidate.maze);
    if (isCarving(task) || (after.components <= components && after.loops <= loops)) yield candidate;
  }
}
