import { step } from '../../../algorithms/step';
import { pictureOf, withMarkers, type Picture } from '../../../drawing/picture';
import { DEFAULT_VIEW } from '../../../drawing/view';
import { cellsOf } from '../../../maze/maze-or-graph';
import { Board } from '../../../run/board';
import { Cursor } from '../../../run/cursor';
import { Timeline } from '../../../run/timeline';
import { problemSetup, type Problem } from '../../../teaching/programs/problem';

/** A problem's maze with nothing on it, or for a generator with the walls that `linked` opens. */
export function problemPicture(problem: Problem, isGrid: boolean): (linked?: readonly string[]) => Picture {
  const timeline = new Timeline(problemSetup(problem, isGrid));
  const frame = new Cursor(timeline).seek(0);
  if (!isGrid) return () => pictureOf(frame, DEFAULT_VIEW);
  const grid = cellsOf(problem.maze);
  return (linked = []) => {
    const board = new Board(problem.maze);
    for (let index = 0; index < linked.length; index += 2)
      board.apply(step('carve', grid.cellNamed(linked[index]), grid.cellNamed(linked[index + 1])).link());
    return withMarkers(pictureOf({ ...frame, board }, DEFAULT_VIEW), () => false);
  };
}
