import { step } from '../../../algorithms/step';
import { pictureOf, withMarkers, type Picture } from '../../../drawing/picture';
import { DEFAULT_VIEW } from '../../../drawing/view';
import type { Axes } from '../../../maze/axes';
import { cellsOf, type MazeOrGraph } from '../../../maze/maze-or-graph';
import { Board } from '../../../run/board';
import { Cursor, type Frame } from '../../../run/cursor';
import { Timeline } from '../../../run/timeline';
import { problemOf, problemSetup, type Problem } from '../../../teaching/programs/problem';
import { isCarving, type CodeTask } from '../../../teaching/programs/tasks';

const firstFrameOf = (problem: Problem, isGrid: boolean): Frame =>
  new Cursor(new Timeline(problemSetup(problem, isGrid))).seek(0);

/** A program's own grid or graph, with no start or goal. */
export function barePicture(maze: MazeOrGraph, axes: Axes): Picture {
  const frame = firstFrameOf({ ...problemOf(maze), axes }, false);
  return { ...withMarkers(pictureOf(frame, DEFAULT_VIEW), () => false), isWalledIn: true };
}

/** A problem's bare maze. For a carving task, `linked` holds two cells for each wall that has been opened. */
export function problemPicture(problem: Problem, task: CodeTask): (linked?: readonly string[]) => Picture {
  const frame = firstFrameOf(problem, isCarving(task));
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
