import { CellSet } from '../../maze/cell-set';
import type { Cell } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { numeral } from '../words';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const inMaze = new CellSet(grid);
  const seen = new CellSet(grid);
  const frontier: Cell[] = [];
  let current = random.below(grid.size);
  seen.add(current);
  yield step.begin('begin', current);

  for (;;) {
    inMaze.add(current);
    for (const next of grid.neighbours(current)) {
      if (seen.has(next)) continue;
      seen.add(next);
      frontier.push(next);
      yield step.pool('add', next, current);
    }
    if (frontier.length === 0) return;

    current = random.take(frontier);
    const neighbour = random.neighbour(grid, current, inMaze.has);
    maze.link(current, neighbour);
    yield step.claim('join', current, neighbour);
  }
}

export const prim: MazeGenerator = {
  id: 'prim',
  name: 'Prim',
  about:
    'Grow outwards from one cell, each time joining on a random cell of the frontier. It leaves many short dead ends.',
  carve,
  list: { name: 'Frontier', ends: 'in no order', member: 'frontier' },
  pseudocode: [
    ['current = a random cell', 'begin'],
    ['until the frontier runs out'],
    ["  add current's new neighbours to it", 'add'],
    ['  current = a random frontier cell', 'join'],
    ['  carve to a neighbour in the maze', 'join'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `The maze begins as one cell, ${cell}, picked at random.`,
    add: ({ cell, other }) =>
      `Cell ${cell} now touches the maze, at ${other}, so it joins the frontier.`,
    join: ({ board, cell, other }) =>
      board.counts.waiting === 0
        ? `Cell ${cell} is the only one on the frontier, so it is joined to the maze at ${other}.`
        : `Of the ${numeral(board.counts.waiting + 1)} frontier cells, chance picks ${cell}, which is joined to the maze at ${other}.`,
  },
  moments: {
    'choice from the frontier': ({ step }) => step.line === 'join',
  },
};
