import { NO_CELL, type Cell } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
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
      yield step.advance('east', current, east);
    } else {
      yield step.push('end', current);
      const chosen = random.pick(run);
      const north = grid.across(chosen, NORTH);
      if (north !== NO_CELL) maze.link(chosen, north);
      yield step.close('north', chosen, north, run.length);
      run = [];
    }
  }
}
