import { step } from '../../../algorithms/step';
import { pictureOf, withMarkers, type Picture } from '../../../drawing/picture';
import { DEFAULT_VIEW } from '../../../drawing/view';
import { cellsOf } from '../../../maze/maze-or-graph';
import { Board } from '../../../run/board';
import { Cursor } from '../../../run/cursor';
import { Timeline } from '../../../run/timeline';
import { problemSetup, type Problem } from '../../../teaching/programs/problem';
import { isCarving, type CodeTask } from '../../../teaching/programs/tasks';

/** A problem's bare maze. For a carving task, `linked` holds two cells for each wall that has been opened. */
export function problemPicture(problem: Problem, task: CodeTask): (linked?: readonly string[]) => Picture {
  const frame = new Cursor(new Timeline(problemSetup(problem, isCarving(task)))).seek(0);
  if (!isCarving(task))
    return () =>
      withMarkers(pictureOf(frame, DEFAULT_VIEW), ({ role }) => role !== 'goal' || task.entry === 'solve');
  const grid = cellsOf(problem.maze);
  return (linked = []) => {
    const board = new Board(problem.maze);
    for (let index = 0; index < linked.length; index += 2)
      board.apply(step('carve', grid.cellNamed(linked[index]), grid.cellNamed(linked[index + 1])).link());
    return withMarkers(pictureOf({ ...frame, board }, DEFAULT_VIEW), () => false);
  };
}
