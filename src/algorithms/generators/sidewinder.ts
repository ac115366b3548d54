import { EAST, NO_CELL, NORTH, type Cell } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { counted } from '../words';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  let run: Cell[] = [];

  for (let current = 0; current < grid.size; current++) {
    const east = grid.neighbour(current, EAST);
    const inTopRow = grid.row(current) === 0;
    run.push(current);

    if (east !== NO_CELL && (inTopRow || random.coin())) {
      maze.link(current, east);
      yield step.advance('east', current, east);
    } else {
      yield step.push('end', current);
      const chosen = random.pick(run);
      const north = grid.neighbour(chosen, NORTH);
      if (north !== NO_CELL) maze.link(chosen, north);
      yield step.close('north', chosen, north, run.length);
      run = [];
    }
  }
}

export const sidewinder: MazeGenerator = {
  id: 'sidewinder',
  name: 'Sidewinder',
  about:
    'Coin flips cut each row into runs. Every run below the top row opens one door to the north.',
  carve,
  list: {
    name: 'Run',
    ends: 'west → east',
    member: 'in the run',
    isPath: true,
  },
  pseudocode: [
    ['for each cell, row by row'],
    ['  add it to the run'],
    ['  if it can go east, and heads or top row'],
    ['    carve east', 'east'],
    ['  else the run ends', 'end'],
    ['    carve north from a random cell of it', 'north'],
  ],
  sentences: {
    east: ({ step, board, cell, other }) =>
      board.maze.grid.row(step.cell) === 0
        ? `The top row cannot go north, so ${cell} joins the run and carves east, to ${other}.`
        : `Heads: ${cell} joins the run and carves east, to ${other}, so the run goes on.`,
    end: ({ step, board, cell }) => {
      const length = counted(board.list.length, 'cell');
      return board.maze.grid.neighbour(step.cell, EAST) === NO_CELL
        ? `Cell ${cell} is the last of its row, so the run ends here, ${length} long.`
        : `Tails: ${cell} joins the run and ends it, ${length} long.`;
    },
    north: ({ step, cell, other }) => {
      if (step.other === NO_CELL)
        return 'Nothing lies north of the top row, so this run closes without a door.';
      return step.value === 1
        ? `Cell ${cell} is the only one in its run, so it carves the door north, to ${other}.`
        : `Of the ${step.value} cells in the run, chance picks ${cell} to carve the door north, to ${other}.`;
    },
  },
  moments: { 'closed run': ({ step }) => step.line === 'north' },
};
