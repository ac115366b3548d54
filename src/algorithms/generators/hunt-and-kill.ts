import { CellSet } from '../../maze/cell-set';
import { NO_CELL, type Cell, type Grid } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { counted } from '../words';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid);
  let firstUnvisited = 0;
  let current = random.below(grid.size);
  visited.add(current);
  yield step.begin('begin', current);

  while (visited.size < grid.size) {
    let next = random.neighbour(grid, current, visited.lacks);
    if (next !== NO_CELL) {
      maze.link(current, next);
      yield step.carve('walk', next, current);
    } else {
      yield step.note('stuck', current);
      // The rows above the first unvisited cell are finished.
      while (visited.has(firstUnvisited)) firstUnvisited++;
      next = yield* hunt(grid, visited, grid.row(firstUnvisited));
      const neighbour = random.neighbour(grid, next, visited.has);
      maze.link(next, neighbour);
      yield step.carve('join', next, neighbour);
    }
    visited.add(next);
    current = next;
  }
}

/** Finds the first unvisited cell with a visited neighbour. */
function* hunt(grid: Grid, visited: CellSet, row: number): Steps<Cell> {
  for (; ; row++) {
    const first = grid.cellAt(row, 0);
    for (let cell = first; cell < first + grid.cols; cell++) {
      if (visited.lacks(cell) && visited.touches(cell)) {
        yield step.scan('found', first, cell - first + 1);
        return cell;
      }
    }
    yield step.scan('scan', first, grid.cols);
  }
}

export const huntAndKill: MazeGenerator = {
  id: 'hunt-and-kill',
  name: 'Hunt-and-Kill',
  about:
    'Walk into new cells until stuck, then scan the rows for a place to go on. It needs no stack, and pays in scanning.',
  carve,
  pseudocode: [
    ['current = a random cell', 'begin'],
    ['while some cell is unvisited'],
    ['  if current has an unvisited neighbour'],
    ['    carve to a random one, and walk there', 'walk'],
    ['  else it is stuck, so hunt:', 'stuck'],
    ['    scan unfinished rows from the top', 'scan'],
    ['    find a new cell beside a visited one', 'found'],
    ['    join the two, and walk on from there', 'join'],
  ],
  sentences: {
    begin: ({ cell }) => `The walk begins at ${cell}, a cell picked at random.`,
    walk: ({ step, cell, other, heading }) =>
      `From ${other} the walk carves ${heading(step.other, step.cell)} into ${cell}, because ${cell} was unvisited.`,
    stuck: ({ cell }) =>
      `Every neighbour of ${cell} has been visited, so the walk is stuck and a hunt begins.`,
    scan: ({ step, board }) =>
      `Row ${board.maze.grid.row(step.cell) + 1} has no unvisited cell beside a visited one, so the hunt moves down.`,
    found: ({ step, previous, board, name }) => {
      const row = board.maze.grid.row(step.cell);
      const skips =
        previous?.line === 'stuck' && row > 0
          ? `skips ${counted(row, 'finished row')}, `
          : '';
      return `The hunt ${skips}scans row ${row + 1} and stops at ${name(step.cell + step.value - 1)}, the first unvisited cell beside a visited one.`;
    },
    join: ({ cell, other }) =>
      `Cell ${cell} is joined to its visited neighbour ${other}, which keeps the maze in one piece.`,
  },
  moments: { hunt: ({ step }) => step.line === 'stuck' },
};
