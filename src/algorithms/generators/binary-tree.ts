import { EAST, NO_CELL, NORTH } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;

  for (let current = 0; current < grid.size; current++) {
    const north = grid.neighbour(current, NORTH);
    const east = grid.neighbour(current, EAST);

    if (north !== NO_CELL && east !== NO_CELL) {
      const next = random.coin() ? east : north;
      maze.link(current, next);
      yield step.carve('flip', current, next);
    } else if (north !== NO_CELL || east !== NO_CELL) {
      const next = north !== NO_CELL ? north : east;
      maze.link(current, next);
      yield step.carve('forced', current, next);
    } else {
      yield step.begin('corner', current);
    }
  }
}

export const binaryTree: MazeGenerator = {
  id: 'binary-tree',
  name: 'Binary Tree',
  about:
    'Each cell flips a coin and opens its wall to the east or to the north. It remembers nothing.',
  carve,
  pseudocode: [
    ['for each cell, row by row'],
    ['  if it has neighbours north and east'],
    ['    flip: heads carves east, tails north', 'flip'],
    ['  else if it has one of the two'],
    ['    carve to that one', 'forced'],
    ['  else leave it: it is the corner', 'corner'],
  ],
  sentences: {
    flip: ({ step, cell, other, heading }) => {
      const way = heading(step.cell, step.other);
      return `The coin at ${cell} shows ${way === 'east' ? 'heads' : 'tails'}, so it carves ${way}, to ${other}.`;
    },
    forced: ({ step, cell, other, heading }) =>
      heading(step.cell, step.other) === 'east'
        ? `Cell ${cell} is in the top row and cannot go north, so it carves east, to ${other}.`
        : `Cell ${cell} is in the last column and cannot go east, so it carves north, to ${other}.`,
    corner: ({ cell }) =>
      `Cell ${cell} is the top right corner: with nothing to its north or east, it carves nothing.`,
  },
  moments: {
    'finished row': ({ step }) =>
      step.other !== step.cell + 1 && step.line !== 'flip',
  },
};
