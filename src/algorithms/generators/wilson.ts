import { CellList } from '../../maze/cell-list';
import { CellSet } from '../../maze/cell-set';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { counted } from '../words';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const inMaze = new CellSet(grid);
  const walk = new CellList();
  // Where each cell was last put on the walk.
  const place = new Int32Array(grid.size);
  const first = random.below(grid.size);
  inMaze.add(first);
  yield step.begin('begin', first);

  for (let cell = 0; cell < grid.size; cell++) {
    if (inMaze.has(cell)) continue;
    place[cell] = 0;
    walk.push(cell);
    yield step.wander('launch', cell);

    let next = random.neighbour(grid, cell);
    for (; inMaze.lacks(next); next = random.neighbour(grid, next)) {
      const current = walk.last;
      if (walk.at(place[next]) === next) {
        const loop = walk.length - 1 - place[next];
        while (walk.last !== next) walk.pop();
        yield step.erase('erase', next, current, loop);
      } else {
        place[next] = walk.length;
        walk.push(next);
        yield step.wander('walk', next, current);
      }
    }
    yield step.move('touch', next, walk.last);

    while (walk.length > 0) {
      const current = walk.pop();
      maze.link(current, next);
      inMaze.add(current);
      yield step.settle('carve', current, next);
      next = current;
    }
  }
}

export const wilson: MazeGenerator = {
  id: 'wilson',
  name: 'Wilson',
  about:
    'Wander until you touch the maze, erasing any loop, then carve what is left. Every maze without loops is equally likely.',
  carve,
  list: {
    name: 'Walk',
    ends: 'first → latest',
    member: 'on the walk',
    isPath: true,
  },
  pseudocode: [
    ['put a random cell in the maze', 'begin'],
    ['for each cell that is not in the maze', 'launch'],
    ['  walk from it to random neighbours', 'walk'],
    ['    on meeting the walk, erase the loop', 'erase'],
    ['    on meeting the maze, stop', 'touch'],
    ['  carve along the walk', 'carve'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `The maze begins as one cell, ${cell}, picked at random.`,
    launch: ({ cell }) =>
      `Cell ${cell} is the first that is not in the maze, so a new walk begins there.`,
    walk: ({ step, cell, other, heading }) =>
      `The walk goes ${heading(step.other, step.cell)} from ${other} to ${cell}, and carves nothing until it touches the maze.`,
    erase: ({ step, cell, other }) =>
      step.value === 1
        ? `The walk turns straight back to ${cell}, so ${other} is erased from it.`
        : `The walk runs into itself at ${cell}, which closes a loop, so the ${counted(step.value, 'cell')} walked since then are erased.`,
    touch: ({ board, cell }) =>
      `The walk touches the maze at ${cell}, so its ${counted(board.list.length, 'cell')} can be carved.`,
    carve: ({ cell, other }) =>
      `Cell ${cell} leaves the walk and joins the maze, by a passage to ${other}.`,
  },
  moments: {
    'erased loop': ({ step }) => step.line === 'erase' && step.value > 1,
    'finished walk': ({ step }) => step.line === 'touch',
  },
};
