import type { MazeGenerator } from '../algorithm';
import { ANY_GRAPH } from '../needs';
import { counted } from '../words';
import { carve } from './aldous-broder';

export const aldousBroder: MazeGenerator = {
  id: 'aldous-broder',
  name: 'Aldous-Broder',
  about:
    'A random walk that carves only on entering a new cell. It is slow, but every maze without loops is equally likely.',
  needs: ANY_GRAPH,
  carve,
  pseudocode: [
    ['current = a random cell, now visited', 'begin'],
    ['while some cell is not visited'],
    ['  next = any random neighbour'],
    ['  if next is visited, just walk', 'wander'],
    ['  else carve to next, now visited', 'carve'],
    ['  current = next'],
  ],
  sentences: {
    begin: ({ cell }) => `The walk begins at ${cell}, a cell picked at random.`,
    wander: ({ grid, board, cell, other, heading }) => {
      const left = counted(grid.size - board.counts.reached, 'cell');
      return heading
        ? `The walk goes ${heading} from ${other} to ${cell}, which was visited before, so nothing is carved: ${left} still to find.`
        : `The walk goes from ${other} to ${cell}, which was visited before, so nothing is carved: ${left} still to find.`;
    },
    carve: ({ previous, cell, other, heading }) => {
      if (previous?.name === 'wander')
        return `The wandering ends: the walk goes from ${other} to ${cell}, which is new, so the wall between them falls.`;
      return heading
        ? `The walk goes ${heading} from ${other} to ${cell}, which is new, so the wall between them falls.`
        : `The walk goes from ${other} to ${cell}, which is new, so the wall between them falls.`;
    },
  },
  moments: {
    'new-cell-after-wandering': ({ step, previous }) =>
      step.name === 'carve' && previous?.name === 'wander',
  },
};
