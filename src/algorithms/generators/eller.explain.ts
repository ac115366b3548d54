import type { SquareGrid } from '../../maze/square-grid';
import type { MazeGenerator } from '../algorithm';
import { ROWS } from '../needs';
import { carve } from './eller';

export const eller: MazeGenerator<SquareGrid> = {
  id: 'eller',
  name: 'Eller',
  about:
    'Carves one row at a time, and remembers only which cells of that row are joined, as sets. It makes many short dead ends.',
  needs: ROWS,
  carve,
  holds: 'row cells',
  pseudocode: [
    ['sets = one for each cell of row 1'],
    ['for each row', 'row'],
    ['  for each left and right along it'],
    ['    if they are in one set, skip', 'same'],
    ['    on heads or in the last row, join', 'join'],
    ['    on tails, leave the wall', 'keep'],
    ['  each set carves down, once or more', 'down'],
    ['  sets = those of the row below'],
  ],
  sentences: {
    row: ({ step, grid }) => {
      const row = grid.row(step.cell);
      return row === 0
        ? 'Row 1 begins with each of its cells in a set of its own.'
        : `Row ${row + 1} begins: cells that were carved into from above keep that set, and the rest get their own.`;
    },
    same: ({ cell, other }) =>
      `Cells ${cell} and ${other} are in the same set, so opening their wall would make a loop, and it stays.`,
    join: ({ step, grid, cell, other }) =>
      grid.row(step.cell) === grid.rows - 1
        ? `The last row must join every set, so the wall between ${other} and ${cell} is removed.`
        : `The coin shows heads: ${other} and ${cell} were in different sets, so their wall is removed and the sets merge.`,
    keep: ({ cell, other }) =>
      `The coin shows tails: the wall between ${cell} and ${other} stays, and their sets stay apart for now.`,
    down: ({ cell, other }) =>
      `The set of ${other} carves down into ${cell}; every set must do so at least once, or be cut off.`,
  },
  moments: { 'new-row': ({ step }) => step.name === 'row' },
};
