import type { MazeGenerator } from '../algorithm';
import { ANY_GRAPH } from '../needs';
import { carve } from './backtracker';

export const backtracker: MazeGenerator = {
  id: 'backtracker',
  name: 'Recursive Backtracker',
  about:
    'Walks at random into unvisited cells, and backs up when it is stuck. It makes long, winding passages.',
  needs: ANY_GRAPH,
  carve,
  list: {
    name: 'Stack',
    ends: 'bottom → top',
    member: 'on the stack',
    isPath: true,
  },
  pseudocode: [
    ['stack = [a random cell], now visited', 'begin'],
    ['while stack is not empty'],
    ['  current = the top of stack'],
    ['  next = a random unvisited neighbour'],
    ['  if there is one, carve to next', 'carve'],
    ['    next is visited; push it on stack', 'carve'],
    ['  else pop current off stack', 'backtrack'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `Carving begins at ${cell}, a cell picked at random, which goes on the stack.`,
    carve: ({ next, cell, other, heading }) => {
      if (next?.name === 'backtrack')
        return `From ${other} we carve into ${cell}, which was unvisited, and push it on the stack: it is a dead end.`;
      return heading
        ? `From ${other} we carve ${heading} into ${cell}, which was unvisited, and push it on the stack.`
        : `From ${other} we carve into ${cell}, which was unvisited, and push it on the stack.`;
    },
    backtrack: ({ previous, board, cell, name }) => {
      if (board.list.length === 0)
        return `Cell ${cell} has no unvisited neighbour and leaves the stack, which is now empty: every cell has been visited.`;
      const back = name(board.list.last);
      return previous?.name === 'carve'
        ? `Cell ${cell} has no unvisited neighbour, so it leaves the stack and we back up to ${back}.`
        : `Cell ${cell} has no unvisited neighbour either, so it leaves the stack and we back up to ${back}.`;
    },
  },
  moments: {
    'dead-end': ({ step, next }) =>
      step.name === 'carve' && next?.name === 'backtrack',
  },
};
