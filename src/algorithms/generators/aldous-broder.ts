import { CellSet } from '../../maze/cell-set';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { counted } from '../words';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid);
  let current = random.below(grid.size);
  visited.add(current);
  yield step.begin('begin', current);

  while (visited.size < grid.size) {
    const next = random.neighbour(grid, current);
    if (visited.has(next)) {
      yield step.move('wander', next, current);
    } else {
      maze.link(current, next);
      visited.add(next);
      yield step.carve('carve', next, current);
    }
    current = next;
  }
}

export const aldousBroder: MazeGenerator = {
  id: 'aldous-broder',
  name: 'Aldous-Broder',
  about:
    'A random walk that carves only on entering a new cell. It is slow, but every maze without loops is equally likely.',
  carve,
  pseudocode: [
    ['current = a random cell', 'begin'],
    ['while some cell is unvisited'],
    ['  next = any random neighbour'],
    ['  if next is visited, just walk there', 'wander'],
    ['  else carve to it, and walk there', 'carve'],
  ],
  sentences: {
    begin: ({ cell }) => `The walk begins at ${cell}, a cell picked at random.`,
    wander: ({ step, board, cell, other, heading }) => {
      const left = board.maze.grid.size - board.counts.reached;
      return `The walk goes ${heading(step.other, step.cell)} from ${other} to ${cell}, which was visited before, so nothing is carved: ${counted(left, 'cell')} still to find.`;
    },
    carve: ({ step, previous, cell, other, heading }) =>
      `${previous?.line === 'wander' ? 'The wandering ends: the' : 'The'} walk goes ${heading(step.other, step.cell)} from ${other} to ${cell}, which is new, so the wall between them falls.`,
  },
  moments: {
    'new cell after wandering': ({ step, previous }) =>
      step.line === 'carve' && previous?.line === 'wander',
  },
};
