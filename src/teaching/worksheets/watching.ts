import type { Step, Steps } from '../../algorithms/step';
import type { Maze } from '../../maze/maze';
import { Board } from '../../run/board';

/** Each step of an algorithm, with the board as that step left it. The board is the same object each time. */
export function* watching(maze: Maze, steps: Steps<unknown>): Generator<{ step: Step; board: Board }> {
  const board = new Board(maze);
  for (const step of steps) {
    board.apply(step);
    yield { step, board };
  }
}
