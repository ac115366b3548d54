import { NO_CELL } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { EAST, NORTH, type SquareGrid } from '../../maze/square-grid';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft<SquareGrid>, random: Random): Steps {
  const { grid } = maze;

  for (const current of grid.cells()) {
    const north = grid.across(current, NORTH);
    const east = grid.across(current, EAST);

    if (north !== NO_CELL && east !== NO_CELL) {
      const next = random.coin() ? east : north;
      maze.link(current, next);
      yield step('flip', current, next).link().makeCurrent();
    } else if (north !== NO_CELL || east !== NO_CELL) {
      const next = north !== NO_CELL ? north : east;
      maze.link(current, next);
      yield step('forced', current, next).link().makeCurrent();
    } else {
      yield step('corner', current).mark('carved').makeCurrent();
    }
  }
}
