import { NO_CELL, type Cell } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { EAST, NORTH, type SquareGrid } from '../../maze/square-grid';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft<SquareGrid>, random: Random): Steps {
  const { grid } = maze;
  let run: Cell[] = [];

  for (const current of grid.cells()) {
    run.push(current);
    const east = grid.across(current, EAST);
    const inTopRow = grid.row(current) === 0;

    if (east !== NO_CELL && (inTopRow || random.coin())) {
      maze.link(current, east);
      yield step('east', current, east).link().addToList().makeCurrent();
    } else {
      yield step('end', current).mark('carved').addToList().makeCurrent();
      const chosen = random.pick(run);
      const north = grid.across(chosen, NORTH);
      if (north === NO_CELL) {
        yield step('north', chosen).popList(run.length);
      } else {
        maze.link(chosen, north);
        yield step('north', chosen, north).popList(run.length).link();
      }
      run = [];
    }
  }
}
