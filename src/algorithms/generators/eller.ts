import { DisjointSets } from '../../maze/disjoint-sets';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { rows, cols } = maze.grid;
  // Only one row is ever remembered: which of its columns are joined.
  let sets = new DisjointSets(cols);

  for (let row = 0; row < rows; row++) {
    const first = row * cols;
    const isLast = row === rows - 1;
    yield step.hold('row', cols, first);

    for (let col = 0; col < cols - 1; col++) {
      const cell = first + col;
      if (sets.together(col, col + 1)) {
        yield step.refuse('same', cell, cell + 1);
      } else if (isLast || random.coin()) {
        sets.merge(col, col + 1);
        maze.link(cell, cell + 1);
        yield step.merge('join', cell + 1, cell);
      } else {
        yield step.refuse('keep', cell, cell + 1);
      }
    }
    if (isLast) return;

    const below = new DisjointSets(cols);
    for (const members of sets.groups()) {
      const sure = random.pick(members);
      for (const col of members) {
        if (col !== sure && random.coin()) continue;
        below.merge(sure, col);
        maze.link(first + col, first + cols + col);
        yield step.merge('down', first + cols + col, first + col);
      }
    }
    sets = below;
  }
}

export const eller: MazeGenerator = {
  id: 'eller',
  name: 'Eller',
  about:
    'Finish one row at a time, remembering only which of its cells are joined. Every set must carve down at least once.',
  carve,
  holds: 'row cells',
  pseudocode: [
    ['for each row', 'row'],
    ['  for each wall along it'],
    ['    if both sides are in one set, skip', 'same'],
    ['    on heads or in the last row, open it', 'join'],
    ['    on tails, leave it', 'keep'],
    ['  each set carves down, once or more', 'down'],
  ],
  sentences: {
    row: ({ step, board }) => {
      const row = board.maze.grid.row(step.cell);
      return row === 0
        ? 'Row 1 begins with each of its cells in a set of its own.'
        : `Row ${row + 1} begins: cells that were carved into from above keep that set, and the rest get their own.`;
    },
    same: ({ cell, other }) =>
      `Cells ${cell} and ${other} are in the same set, so opening their wall would make a loop, and it stays.`,
    join: ({ step, board, cell, other }) =>
      board.maze.grid.row(step.cell) === board.maze.grid.rows - 1
        ? `The last row must join every set, so the wall between ${other} and ${cell} falls.`
        : `Heads: ${other} and ${cell} were in different sets, so their wall falls and the sets merge.`,
    keep: ({ cell, other }) =>
      `Tails: the wall between ${cell} and ${other} stays, and their sets stay apart for now.`,
    down: ({ cell, other }) =>
      `The set of ${other} carves down into ${cell}; every set must do so at least once, or be cut off.`,
  },
  moments: { 'new row': ({ step }) => step.line === 'row' },
};
