import { EAST, type SquareGrid } from '../../maze/square-grid';
import type { MazeGenerator } from '../algorithm';
import { ROWS } from '../needs';
import { carve } from './binary-tree';

export const binaryTree: MazeGenerator<SquareGrid> = {
  id: 'binary-tree',
  name: 'Binary Tree',
  about:
    'Flips a coin at each cell, and carves east or north. The top row and the right column become straight corridors.',
  needs: ROWS,
  carve,
  pseudocode: [
    ['for each cell, current, row by row'],
    ['  if it has neighbours north and east'],
    ['    flip: heads carves east, tails north', 'flip'],
    ['  else if it has one of the two'],
    ['    carve to that one', 'forced'],
    ['  else leave it: it is the corner', 'corner'],
  ],
  sentences: {
    flip: ({ grid, step, cell, other }) =>
      step.other === grid.across(step.cell, EAST)
        ? `The coin at ${cell} shows heads, so it carves east, to ${other}.`
        : `The coin at ${cell} shows tails, so it carves north, to ${other}.`,
    forced: ({ grid, step, cell, other }) =>
      step.other === grid.across(step.cell, EAST)
        ? `Cell ${cell} is in the top row and cannot go north, so it carves east, to ${other}.`
        : `Cell ${cell} is in the last column and cannot go east, so it carves north, to ${other}.`,
    corner: ({ cell }) =>
      `Cell ${cell} is the top right corner: with nothing to its north or east, it carves nothing.`,
  },
  moments: {
    'finished-row': ({ step }) =>
      step.other !== step.cell + 1 && step.name !== 'flip',
  },
};
