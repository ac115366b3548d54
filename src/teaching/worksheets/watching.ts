import { watchSteps, type Recorder, type Step } from '../../algorithms/step';
import type { Maze } from '../../maze/maze';
import { Board } from '../../run/board';

/** Shows each step with the board as that step left it. The board is the same object each time. */
export function watchBoard(maze: Maze, watch: (step: Step, board: Board) => void): Recorder {
  const board = new Board(maze);
  return watchSteps((step) => {
    board.apply(step);
    watch(step, board);
  });
}
