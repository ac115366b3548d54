import { CellList } from '../../maze/cell-list';
import { CellSet } from '../../maze/cell-set';
import { NO_CELL } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid);
  // The stack is always the path from the first cell to the current one.
  const stack = new CellList();
  const first = random.below(grid.size);
  visited.add(first);
  stack.push(first);
  yield step.push('begin', first);

  while (stack.length > 0) {
    const current = stack.last;
    const next = random.neighbour(grid, current, visited.lacks);
    if (next !== NO_CELL) {
      maze.link(current, next);
      visited.add(next);
      stack.push(next);
      yield step.advance('carve', next, current);
    } else {
      stack.pop();
      yield step.backtrack('backtrack', current);
    }
  }
}

export const backtracker: MazeGenerator = {
  id: 'backtracker',
  name: 'Recursive Backtracker',
  about:
    'Carve into new cells until stuck, then back up along the stack. It never scans, and pays in memory.',
  carve,
  list: {
    name: 'Stack',
    ends: 'bottom → top',
    member: 'on the stack',
    isPath: true,
  },
  pseudocode: [
    ['stack = [a random cell]', 'begin'],
    ['while the stack is not empty'],
    ['  current = the top of the stack'],
    ['  if current has an unvisited neighbour'],
    ['    carve to a random one, and push it', 'carve'],
    ['  else pop current off the stack', 'backtrack'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `Carving begins at ${cell}, a cell picked at random, which goes on the stack.`,
    carve: ({ step, next, cell, other, heading }) =>
      `From ${other} we carve ${heading(step.other, step.cell)} into ${cell}, which was unvisited, and push it on the stack${next?.line === 'backtrack' ? ': it is a dead end' : ''}.`,
    backtrack: ({ previous, board, cell, name }) => {
      if (board.list.length === 0)
        return `Cell ${cell} has no unvisited neighbour and leaves the stack, which is now empty: every cell has been visited.`;
      const back = name(board.list.last);
      return previous?.line === 'carve'
        ? `Cell ${cell} has no unvisited neighbour, so it leaves the stack and we back up to ${back}.`
        : `Cell ${cell} has no unvisited neighbour either, so it leaves the stack and we back up to ${back}.`;
    },
  },
  moments: {
    'dead end': ({ step, next }) =>
      step.line === 'carve' && next?.line === 'backtrack',
  },
};
